- name: a weapon changes hands and its die leaves the pool
  p1: {play: [A = character, B = character, Gun = upgrade weapon die 1MD 2RD 2ID 1Sh 1R - (on A), Hat = upgrade (on A)], pool: [Gun 2RD], hand: [Equip], resources: 1}
  steps:
    - p1: [play Equip, pick B]
  expect:
    Gun: on B
    Hat: on A
    p1: {pool: []}

- name: the other character may be a teammate's or an opponent's
  alliances: true
  p1: {play: [A = character, Gun = upgrade weapon (on A)], hand: [Equip], resources: 1}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: play Equip
    - offers: [pick Pawn2, pick Pawn3, pick Pawn4]
    - p1: pick Pawn2
  expect:
    Gun: controller p2 on Pawn2

- name: a support that holds weapons like a character can give one up
  p1: {play: [Fighter = 22078, Gun = upgrade weapon (on Fighter)], hand: [Equip], resources: 1}
  steps:
    - p1: [play Equip, pick Pawn1]
  expect:
    Gun: on Pawn1

- name: an exhausted weapon stays so, and ignores its play restriction
  p1: {play: [A = blue character, B = red character, W = upgrade weapon; only blue (exhausted on A), E = upgrade equipment (on A)], hand: [It = 05109], resources: 1}
  p2: {play: [F = character, X = upgrade weapon (on F)]}
  steps:
    - p1: [play It, pick B]
  expect: {W: exhausted on B}

- name: the weapon cannot stay where it is
  p1: {play: [A = character, B = character, W = upgrade weapon (on A)], hand: [It = 05109], resources: 1}
  steps:
    - p1: play It
    - offers: [pick B, pick Pawn2]

- name: a rifle that may only be moved to a support is not taken from it
  p1: {play: [A = character, T = 15022, Gun = 23114 (on T)], hand: [It = 05109], resources: 1}
  steps:
    - p1: [play It, pick A]
  expect: {Gun: on T, next: p2}

- name: a weapon mod on a character can go to the Twi'lek fighter
  p1: {play: [A = character, T = 22078, Gun = 08133 (on A)], hand: [Equip], resources: 1}
  steps:
    - p1: [play Equip, pick T]
  expect: {Gun: on T}

- name: a weapon mod can leave the Twi'lek fighter, but not a vehicle
  p1: {play: [A = character, T = 22078, Ship = support vehicle, Gun = 08133 (on T), Fixed = 08131 (on Ship)], hand: [Equip], resources: 1}
  steps:
    - p1: [play Equip, pick A]
  expect: {Gun: on A, Fixed: on Ship}

- name: a weapon mod cannot go from a character to a vehicle
  p1: {play: [A = character, B = character, V = 23090, Ship = support vehicle, Gun = 08133 (on A)], hand: [Equip], resources: 1}
  steps:
    - p1: play Equip
    - offers: [pick B, pick Pawn2]
