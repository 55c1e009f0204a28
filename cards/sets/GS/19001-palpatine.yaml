- name: the special deals one damage for each support die in your own pool
  p1: {play: [Palpatine], pool: [Palpatine Sp, support 1R, support +2RD, upgrade 1Sh]}
  p2: {pool: [support 2RD]}
  steps:
    - p1: [resolve Palpatine Sp, option 1]
    - offers: [pick Palpatine, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 2
    next: p2

- name: or it plays a support from hand for two less
  p1:
    play: [Palpatine]
    pool: [Palpatine Sp]
    resources: 1
    hand: [Tank = support cost 3, Cart = support cost 1, Barge = support cost 4, Knife = upgrade cost 1]
  steps:
    - p1: [resolve Palpatine Sp, option 2]
    - offers: [pick Tank, pick Cart]
    - p1: pick Tank
  expect:
    p1: {resources: 0, play: [Palpatine, Tank], pool: []}
    Pawn2: damage 0

- name: blank support dice count, and a mod's die does not
  p1: {play: [19001], pool: [Palpatine Sp, support -, upgrade mod 1RD]}
  steps:
    - p1: [resolve Palpatine Sp, option 1, pick Pawn2]
  expect: {Pawn2: damage 1}
