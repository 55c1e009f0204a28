- name: one of the host's character or upgrade dice resolves
  source: its erratum
  luck: [1R, 2RD]
  p1: {play: [A = yellow character die 1R - - - - -, Fast Hands (on A), Gun = upgrade die 2RD - - - - - (on A)], pool: [3MD]}
  steps:
    - p1: [activate A, yes]
    - offers: [resolve A 1R, resolve Gun 2RD]
    - p1: [resolve Gun 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    next: p2

- name: it goes only on a yellow character
  p1: {play: [A = yellow character, B = yellow character, C = red character], hand: [Fast Hands], resources: 4}
  steps:
    - p1: play Fast Hands
    - offers: [pick A, pick B]

- name: an opponent who activates its bearer does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [B = yellow character die 1MD 2RD 2ID 1Sh 1R -, It = 02150 (on B)], pool: [B 1R]}
  steps:
    - p1: play Mud
  expect: {B: exhausted, next: p2}

- name: once redeployed it resolves no die of its new host
  p1:
    play: [A = yellow character (damage 9), C = character die 1R - - - - -, It = 02150 (on A), Immutability, "Curse = support; after you.characters is activated: deal 1 to that"]
    pool: [C 1R]
  steps:
    - p1: [activate A, ability Curse, yes]
  expect:
    It: on C
    next: p2

- name: a die of its host is resolved from whichever pool holds it
  source: Rules Reference, Resolving opponent's die
  p1: {play: [A = yellow character die 1R - - - - -, Fast Hands (on A)]}
  p2: {pool: [A 1R]}
  steps:
    - p1: [activate A, yes]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: a downgrade's die and a lone modifier are not resolved
  p1: {play: [A = yellow character die 1R - - - - -, It = 02150 (on A), Gun = upgrade die +2R - - - - - (on A)]}
  p2: {play: [B = character, Hex = downgrade die 3R - - - - - (on A)]}
  luck: [A 1R, Gun +2R, Hex 3R]
  steps:
    - p1: [activate A, yes]
  expect: {p1: {resources: 1, pool: [Gun +2R]}, p2: {pool: [Hex 3R]}}
