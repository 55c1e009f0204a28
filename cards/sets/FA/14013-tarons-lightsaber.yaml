- name: stripping three shields deals a damage
  p1: {hand: [It = 14013], resources: 3}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: play It
  expect: {Foe: damage 1 shields 0}

- name: stripping two does not
  p1: {hand: [It = 14013], resources: 3}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: play It
  expect: {Foe: damage 0 shields 0}

- name: Taron allows a second copy
  p1: {play: [Taron = 14004, It = 14013 (on Taron)], hand: [Twin = 14013], resources: 3}
  steps:
    - has: [play Twin]

- name: others do not
  p1: {play: [A = character, It = 14013 (on A)], hand: [Twin = 14013], resources: 3}
  steps:
    - lacks: [play Twin]

- name: the shields must come from a character that has some
  source: Part 7, Abilities
  p1: {play: [A = character (shields 2)], hand: [It = 14013], resources: 3}
  steps:
    - p1: play It
  expect: {A: shields 0, next: p2}

- name: your own shields can be the ones removed
  p1: {hand: [It = 14013], resources: 3, play: [A = character (shields 3)]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [play It, pick A]
  expect: {A: shields 0 damage 1, B: shields 1}

- name: a copy that waits facedown is not unique either
  p1: {play: [Taron = 14004, One = 14013 (on Taron)], hand: [Earlier = 02131, Later = 02131, Two = 14013], replaced: true}
  steps:
    - p1: [play Earlier, option 1, pick Two]
    - p2: activate Pawn2
    - p1: [play Later, option 2]
  expect: {One: on Taron, Two: on Taron}
