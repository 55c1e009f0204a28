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
