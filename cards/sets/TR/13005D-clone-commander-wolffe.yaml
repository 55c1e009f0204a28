- name: he rolls a clone die and activates a red teammate
  p1: {play: [Wolffe = 13005D, Rex = red character, Cody = red character, Monk = blue character], battlefield: Field = battlefield}
  p2: {play: [Foe = red character]}
  luck: [2RD]
  steps:
    - p1: [activate Wolffe, "yes"]
    - offers: [pick Rex, pick Cody]
    - p1: pick Rex
  expect: {Rex: exhausted, p1: {pool: [Clone Trooper 2RD]}, Foe: damage 0, next: p2}

- name: elite and with the battlefield he deals up to one for each unique red character of his
  p1: {play: [Wolffe = 13005D (elite), Rex = unique red character, Grunt = red character, Monk = unique blue character], battlefield: Field = battlefield}
  p2: {play: [Foe = unique red character]}
  steps:
    - p1: [activate Wolffe, "no"]
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {Foe: damage 2, Rex: ready, p1: {pool: []}}

- name: without the battlefield there is no damage
  p1: {play: [Wolffe = 13005D (elite)]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Wolffe, "no"]
  expect: {Pawn2: damage 0, next: p2}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 13005D]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: with no teammate to activate he still rolls the clone die
  p1: {play: [It = 13005D]}
  luck: [2RD]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: [Clone Trooper 2RD]}}

- name: the reprint deals damage though the first part is declined
  p1: {play: [20287 (elite), A = unique red character], battlefield: Field = battlefield}
  steps:
    - p1: [activate Clone Commander Wolffe, "no", number 2]
  expect: {Pawn2: damage 2}
