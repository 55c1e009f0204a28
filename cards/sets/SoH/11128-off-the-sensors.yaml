- name: a raised die
  p1: {hand: [It = 11128], resources: 1, play: [A = red character], pool: [1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, option 1]
  expect:
    p1: {resources: 2}

- name: two activations
  p1: {hand: [It = 11128], resources: 1, play: [A = red character, S = support die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, option 2]
  expect:
    A: exhausted
    S: exhausted

- name: a scoundrel's die
  p1: {hand: [It = 11128], resources: 1, play: [A = red character]}
  p2: {pool: [character scoundrel 2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It, option 3]
  expect:
    p2: {pool: [1R]}

- name: nothing without Red
  p1: {hand: [It = 11128], resources: 1, pool: [1R], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    next: p2

- name: both before abilities of a double activation can go in either order
  p1: {hand: [It = 11128], resources: 1, play: ["A = red character; before self is activated: gain 1 resource", "C = character; before self is activated: lose all resources"]}
  steps:
    - p1: [play It, option 2]
    - p1: pick C
  expect: {p1: {resources: 1}}
