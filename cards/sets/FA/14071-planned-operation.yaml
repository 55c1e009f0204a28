- name: three red characters do it all
  p1: {play: [A = red character (damage 3), B = red character, C = red character], pool: [2MD], hand: [It = 14071], resources: 2}
  steps:
    - p1: [play It, pick A, side 1R]
  expect: {A: damage 1, p1: {resources: 2}}

- name: two stop at the turn
  p1: {play: [A = red character, B = red character], pool: [2MD], hand: [It = 14071], resources: 2}
  steps:
    - p1: [play It, pick A, side 1R]
  expect: {p1: {pool: [1R]}}

- name: one only heals
  p1: {play: [A = red character], pool: [2MD], hand: [It = 14071], resources: 2}
  steps:
    - p1: [play It, pick A]
  expect: {next: p2}

- name: with nothing to heal an opposing die is still turned and your own resolved
  p1: {play: [A = red character, B = red character, C = red character], hand: [Planned Operation], resources: 2, pool: [1R]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Planned Operation, pick A, pick 3RD, side -]
  expect: {p1: {resources: 2, pool: []}, p2: {pool: ["-"]}}

- name: in the FFG editions a failed spot spoils the whole card
  rules: ffg-revised
  p1: {play: [A = red character (damage 2)], hand: [Event = 14071], resources: 3}
  steps:
    - p1: play Event
  expect: {A: damage 2, next: p2}
