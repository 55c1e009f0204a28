- name: a ranged die deals one more
  p1: {play: [Ace = character, Supporting Fire], pool: [2RD, 1RD, +1RD, 2MD]}
  p2: {pool: [3RD]}
  steps:
    - p1: use Supporting Fire
    - offers: [resolve 2RD, resolve 1RD]
    - p1: [resolve 2RD, pick Pawn2]
  expect:
    Pawn2: damage 3
    Supporting Fire: exhausted

- name: a lone modifier, an unpaid cost and an opposing die are out of reach
  p1: {play: [Supporting Fire], pool: [1RD, 2RD, +2RD, 3RD1, 2MD]}
  p2: {pool: [4RD]}
  steps:
    - p1: use Supporting Fire
    - offers: [resolve 1RD, resolve 2RD]
