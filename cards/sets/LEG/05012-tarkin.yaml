- name: two dice of one symbol buy four indirect damage
  p1: {play: [Tarkin], pool: [1R, 2R, 1F, 2F, 1Sh]}
  p2: {pool: [2Sh]}
  steps:
    - p1: use Tarkin
    - offers: [pick 1R, pick 2R, pick 1F, pick 2F]
    - p1: pick 1R
  expect:
    Pawn2: damage 4
    p1: {pool: [1F, 2F, 1Sh]}

- name: without a pair nothing happens
  p1: {play: [Tarkin], pool: [1R, 1F]}
  steps:
    - p1: use Tarkin
  expect:
    Pawn2: damage 0
    p1: {pool: 2}
