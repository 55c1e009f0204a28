- name: each opposing die is one indirect damage
  p1: {battlefield: Field = battlefield, hand: [Scorched Earth], resources: 2, pool: [1R]}
  p2: {play: [A = character, B = character], pool: [1R, 2RD, "-"]}
  steps:
    - p1: play Scorched Earth
    - p2: 2 to A
  expect:
    A: damage 2
    B: damage 1

- name: it needs the battlefield
  p1: {hand: [Scorched Earth], resources: 2}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Scorched Earth]

- name: its reprint counts the chosen opponent's pool alone
  p1: {pool: [1R], hand: [It = 20126], resources: 2, battlefield: F = battlefield}
  p2: {pool: [1R, 2R, 3R]}
  p3: {pool: [1MD, "-"]}
  steps:
    - p1: [play It, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 2}

- name: an opponent with an empty pool cannot be chosen over one with dice
  source: part 7, Abilities
  p1: {hand: [It = 05087], resources: 2, battlefield: F = battlefield}
  p2: {}
  p3: {pool: [1MD, "-"]}
  steps:
    - p1: play It
  expect: {Pawn3: damage 2}
