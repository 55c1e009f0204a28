- name: a great character exhausts a common card
  p1: {play: [A = unique blue character points 17], hand: [Move Along], resources: 1}
  p2: {play: [B = unique character, C = character]}
  steps:
    - p1: [play Move Along, option 1]
  expect: {C: exhausted}

- name: or removes a common die
  p1: {play: [A = unique blue character points 17], hand: [Move Along], resources: 1}
  p2: {pool: [unique character 2RD, character 1RD]}
  steps:
    - p1: [play Move Along, option 2]
  expect: {p2: {pool: [2RD]}}

- name: sixteen points are too few
  p1: {play: [A = unique blue character points 16], hand: [Move Along], resources: 1}
  steps:
    - p1: play Move Along
  expect: {next: p2}

- name: elite points count, and an upgrade can be exhausted
  p1: {play: [A = unique blue character points 14/17 die 1MD 2MD 1R - - - (elite)], hand: ["15044"], resources: 1}
  p2: {play: [B = character, Hat = upgrade (on B)]}
  steps:
    - p1: [play Move Along, option 1, pick Hat]
  expect: {Hat: exhausted}
