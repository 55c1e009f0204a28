- name: the special deals 1 and rerolls the die
  p1: {play: [Hero = character, Black One], pool: [Black One Sp]}
  luck: [3RD]
  steps:
    - p1: resolve Black One Sp
    - offers: [pick Hero, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 1
    p1: {pool: [Black One 3RD]}
    next: p2

- name: a die that cannot be rerolled leaves the pool as usual
  p1: {play: [Seer = blue character, Black One], hand: [Fate = 18050], pool: [Black One -, 1F]}
  steps:
    - p1: play Fate
    - p2: pass
    - p1: [resolve 1F, pick Black One -, side Sp]
    - p2: pass
    - p1: [resolve Black One Sp, pick Pawn2]
  expect:
    p1: {pool: []}

- name: resolved by an opponent, it is rerolled in its own pool
  p1: {play: [A = red character], hand: [Commandeer], resources: 2}
  p2: {play: [It = 01032], pool: [It Sp]}
  luck: [It 3RD]
  steps:
    - p1: [play Commandeer, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: [It 3RD]}}
