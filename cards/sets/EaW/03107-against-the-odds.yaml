- name: the same symbol resolves for two more
  luck: [1RD]
  p1: {hand: [Against The Odds], pool: [3RD]}
  steps:
    - p1: [play Against The Odds, yes, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {pool: []}

- name: another symbol just stays
  luck: [1MD]
  p1: {hand: [Against The Odds], pool: [3RD]}
  steps:
    - p1: play Against The Odds
  expect:
    p1: {pool: [1MD]}
    next: p2

- name: a die that cannot be rerolled cannot be chosen
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Plot = 21010], pool: [A 1MD, B = 1R], hand: [It = 03107]}
  luck: [B 1Sh]
  steps:
    - p1: play It
  expect: {p1: {pool: [A 1MD, B 1Sh]}}

- name: a modifier that rerolls into a plain side of its symbol resolves
  p1: {play: [A = character die +1RD 2RD1 1MD 1R 1Sh -], hand: [It = 03107], pool: [A +1RD], resources: 1}
  luck: [2RD1]
  steps:
    - p1: [play It, "yes", pick Pawn2]
  expect: {Pawn2: damage 4, p1: {resources: 0}}
