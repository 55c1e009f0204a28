- name: it removes a die of the activated character but not of its upgrade
  p1: {play: [Suppressive Fire], resources: 1}
  p2: {play: [Foe = character die 1RD 2MD 1F 1Sh 1R -, Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on Foe)], pool: [character 3RD]}
  turn: p2
  luck: [Foe 2MD, Gun 1R]
  steps:
    - p2: activate Foe
    - p1: yes
  expect: {Suppressive Fire: in discard, p1: {resources: 0}, p2: {pool: [3RD, Gun 1R]}}

- name: without a resource it is not offered
  p1: {play: [Suppressive Fire]}
  p2: {play: [Foe = character die 1RD 2MD 1F 1Sh 1R -]}
  turn: p2
  steps:
    - p2: activate Foe
  expect: {p2: {pool: 1}, next: p1}

- name: it can hit your own character, but a support does not trigger it
  p1: {play: [A = character die 1MD 2MD 1R 1R 1R 1R, It = 07084], resources: 1}
  p2: {play: [F = character, S = support die 1MD 2MD 1R 1R 1R 1R]}
  turn: p2
  steps:
    - p2: activate S
    - p1: [activate A, yes]
  expect:
    It: in discard
    p1: {pool: [], resources: 0}
