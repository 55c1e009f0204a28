- name: three cards lose one die
  p1: {hand: [Imposing Presence], resources: 9}
  p2: {hand: [3x Filler], pool: [1RD, 2RD]}
  steps:
    - p1: [play Imposing Presence, pick 2RD]
  expect:
    p2: {pool: [1RD]}

- name: four lose none
  p1: {hand: [Imposing Presence], resources: 9}
  p2: {hand: [4x Filler], pool: [1RD]}
  steps:
    - p1: play Imposing Presence
  expect:
    p2: {pool: 1}

- name: an empty hand can lose two
  p1: {hand: [Imposing Presence], resources: 9}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: [play Imposing Presence, option 2]
  expect:
    p2: {pool: []}

- name: of several opponents, it must be one who can lose a die
  p1: {hand: [It = 08026], resources: 1}
  p2: {hand: [4x Filler], pool: [1RD]}
  p3: {hand: [Filler], pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}, p3: {pool: 0}}

- name: one card in hand loses one die, of your choice
  p1: {hand: [Imposing Presence], resources: 1, pool: [1Sh]}
  p2: {hand: [A = event], pool: [1R, 2RD]}
  steps:
    - p1: play Imposing Presence
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect: {p2: {pool: [1R]}, next: p2}
