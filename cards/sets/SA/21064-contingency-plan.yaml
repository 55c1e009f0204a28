- name: an event among the top three is played
  p1: {play: [Major = red character unique], hand: [Contingency Plan]}
  p2: {deck: [Hut = support, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, "Con = event; play: gain 1 resource", Junk = event]}
  steps:
    - p1: [play Contingency Plan, pick p2, "yes"]
  expect: {p1: {resources: 1}, p2: {deck: [Hut, Tank, Junk], discard: [Con]}}

- name: it needs a unique red character
  p1: {play: [Major = red character], hand: [Contingency Plan]}
  steps:
    - p1: play Contingency Plan
  expect: {next: p2}

- name: an empty deck cannot be chosen
  p1: {play: [A = unique red character], hand: [It = 21064], deck: [Tank = support]}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: play It
  expect: {p2: {sees: [Tank]}}
