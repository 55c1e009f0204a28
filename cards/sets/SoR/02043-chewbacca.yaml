- name: deals what their die is turned to
  p1: {play: [A = character, It = 02043], pool: [It Sp]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: [resolve It Sp]
    - offers: [side 1MD, side 2RD, side 3ID]
    - p1: [side 2RD, pick B]
  expect:
    B: damage 2
    p2: {pool: [B 2RD]}

- name: resolved from an opponent's pool, it is not one of their dice
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [A = red character], hand: [Sensor Placement], resources: 2}
  p2: {play: [It = 02043], pool: [It Sp]}
  steps:
    - p1: play Sensor Placement
  expect:
    It: damage 0
    next: p2

- name: he can turn an opponent's die that is in the middle of being resolved
  turn: p2
  p1: {play: [Obi = 02037 (damage 10), It = 02043], hand: [Determination], pool: [Obi 1F, It 1R]}
  p2: {hand: [Double Strike], pool: [2MD], resources: 2}
  steps:
    - p2: [play Double Strike, pick Obi]
    - p1: [yes, pick It 1R, name special, side 1RD, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: [1RD]}}

- name: a die that cannot be turned deals nothing
  p1: {play: [It = 02043, A = character], pool: [It Sp]}
  p2: {play: [B = character, Vigilance], pool: [1R]}
  steps:
    - p1: resolve It Sp
  expect: {B: damage 0, p2: {pool: [1R]}, next: p2}
