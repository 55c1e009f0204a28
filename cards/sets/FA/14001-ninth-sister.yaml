- name: one card saves a shielded character
  p1: {play: [It = 14001], pool: [It Sp]}
  p2: {play: [Foe = character (shields 1)], hand: [Junk = event]}
  steps:
    - p1: [resolve It Sp]
    - p2: ["yes"]
  expect: {Foe: damage 0 shields 1, p2: {hand: 0}}

- name: an unshielded one needs two
  p1: {play: [It = 14001], pool: [It Sp]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: [resolve It Sp]
  expect: {Pawn2: damage 3, p2: {hand: 1}}

- name: two cards can be paid
  p1: {play: [It = 14001], pool: [It Sp]}
  p2: {hand: [Junk = event, More = event]}
  steps:
    - p1: [resolve It Sp]
    - p2: ["yes"]
  expect: {Pawn2: damage 0, p2: {hand: 0}}

- name: the opponent may refuse
  p1: {play: [It = 14001], pool: [It Sp]}
  p2: {hand: [Junk = event, More = event]}
  steps:
    - p1: [resolve It Sp]
    - p2: ["no"]
  expect: {Pawn2: damage 3}

- name: a support that takes damage like a character can be the target
  p1: {play: [Sister = 14001], pool: [Sister Sp]}
  p2: {play: [Foe = character, Guard = 25011]}
  steps:
    - p1: [resolve Sister Sp, pick Guard]
  expect: {Guard: in discard}

- name: the target's controller decides, and picks the cards
  p1: {play: [It = 14001], pool: [It Sp]}
  p2: {hand: [Other = event]}
  p3: {hand: [A = event, B = event, C = event]}
  steps:
    - p1: [resolve It Sp, pick p3]
    - p3: ["yes", pick A, pick C]
  expect: {Pawn3: damage 0, p3: {hand: [B]}, p2: {hand: 1}}
