- name: it arrives loaded
  p1: {hand: [Whistling Birds], resources: 2}
  steps:
    - p1: play Whistling Birds
  expect: {Whistling Birds: resources 1}

- name: one salvo hits several characters
  p1: {play: [Whistling Birds (resources 1 on Pawn1)], pool: [Whistling Birds 2RD]}
  p2: {play: [A = character, B = character, C = character]}
  steps:
    - p1: [resolve Whistling Birds 2RD, "yes", pick A, pick C]
  expect: {A: damage 2, B: damage 0, C: damage 2, Whistling Birds: resources 0}

- name: empty, it hits one
  p1: {play: [Whistling Birds (on Pawn1)], pool: [Whistling Birds 2RD]}
  steps:
    - p1: [resolve Whistling Birds 2RD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: a support that takes damage like a character can be among the targets
  p1: {play: [Whistling Birds (resources 1 on Pawn1)], pool: [Whistling Birds 2RD]}
  p2: {play: [A = character, Guard = 25011]}
  steps:
    - p1: [resolve Whistling Birds 2RD, "yes", pick A, pick Guard]
  expect: {A: damage 2, Guard: damage 2}

- name: any number of characters can be none
  p1: {play: [Whistling Birds (resources 1 on Pawn1)], pool: [Whistling Birds 2RD]}
  steps:
    - p1: [resolve Whistling Birds 2RD, "yes", done]
  expect: {Pawn1: damage 0, Pawn2: damage 0, p1: {pool: []}, next: p2}

- name: the Outpost can be among the targets of its ranged damage
  p1: {play: [Birds = 16075 (resources 1 on Pawn1)], pool: [Birds 2RD]}
  p2: {play: [Foe = character, Base = 23023]}
  steps:
    - p1: [resolve Birds 2RD, "yes", pick Foe, pick Base]
  expect: {Foe: damage 2, Base: damage 2}

- name: but not of its indirect damage
  p1: {play: [Birds = 16075 (resources 1 on Pawn1)], hand: ["Lob = event cost 0; play: resolve you.pool as indirect"], pool: [Birds 2RD]}
  p2: {play: [Foe = character, Base = 23023]}
  steps:
    - p1: [play Lob, "yes"]
    - offers: [pick Pawn1, pick Foe, done]

- name: a modifier adds to the damage of each target, and the cost is paid once
  p1: {play: [A = character, Birds = 16075 (resources 1 on A)], pool: [Birds 2RD1, +1RD], resources: 2}
  p2: {play: [X = character, Y = character]}
  steps:
    - p1: [resolve Birds 2RD1, pick +1RD, "yes", pick X, pick Y]
  expect: {X: damage 3, Y: damage 3, Birds: resources 0, p1: {resources: 1}}
