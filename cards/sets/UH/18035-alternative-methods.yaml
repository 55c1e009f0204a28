- name: the difference is dealt when your hand is the larger
  p1: {play: [A = character bounty-hunter], hand: [Alternative Methods, 3x Filler], resources: 1}
  p2: {hand: [Filler]}
  steps:
    - p1: play Alternative Methods
  expect: {Pawn2: damage 2}

- name: it stops at five
  p1: {play: [A = character bounty-hunter], hand: [Alternative Methods], resources: 1}
  p2: {hand: [6x Filler]}
  steps:
    - p1: play Alternative Methods
  expect: {Pawn2: damage 5}

- name: it needs a bounty hunter
  p1: {hand: [Alternative Methods], resources: 1}
  p2: {hand: [2x Filler]}
  steps:
    - p1: play Alternative Methods
  expect: {Pawn2: damage 0}

- name: any opponent can be the one
  p1: {play: [A = character bounty-hunter], hand: [Alternative Methods], resources: 1}
  p2: {hand: [Filler]}
  p3: {hand: [3x Filler]}
  steps:
    - p1: [play Alternative Methods, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 3}

- name: an opponent whose hand is as large as yours cannot be picked to avoid the damage
  p1: {play: [A = character bounty-hunter], hand: [It = 18035, Filler], resources: 1}
  p2: {hand: [Filler]}
  p3: {hand: [3x Filler]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, Pawn3: damage 2, next: p2}

- name: the difference also counts when their hand is the larger, and this card is no longer in yours
  p1: {play: [Hunter = character bounty-hunter], hand: [Alternative Methods], resources: 1}
  p2: {hand: [3x Filler]}
  steps:
    - p1: play Alternative Methods
  expect: {Pawn2: damage 3}
