- name: one of your ranged dice deals one more
  p1: {play: [Rogue = character scoundrel], hand: [Point Blank], resources: 1, pool: [1RD, 2RD, +1RD, 2MD]}
  steps:
    - p1: play Point Blank
    - offers: [resolve 1RD, resolve 2RD]
    - p1: [resolve 2RD, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: two more if it is alone in your pool
  p1: {play: [Rogue = character scoundrel], hand: [Point Blank], resources: 1, pool: [2RD]}
  p2: {pool: [1R]}
  steps:
    - p1: [play Point Blank, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: it needs a scoundrel
  p1: {hand: [Point Blank], resources: 1, pool: [2RD]}
  steps:
    - p1: play Point Blank
  expect:
    p1: {pool: [2RD]}
    next: p2

- name: a lone melee die that may be resolved as ranged gains two
  p1: {play: [Me = character scoundrel, Bo-Rifle (on Me)], pool: [Bo-Rifle 2MD], hand: [Point Blank], resources: 1}
  p2: {pool: [1R]}
  steps:
    - p1: [play Point Blank, pick Pawn2]
  expect: {Pawn2: damage 4}
