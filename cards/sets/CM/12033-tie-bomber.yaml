- name: it arrives with three tokens, and each bombs for four
  p1: {hand: [Bomber = 12033], resources: 3}
  luck: [Sp]
  steps:
    - p1: play Bomber
    - p2: pass
    - p1: activate Bomber
    - p2: pass
    - p1: [resolve Bomber Sp, "no"]
  expect: {Bomber: resources 2, Pawn2: damage 4}

- name: empty, it deals nothing but may still return to hand
  p1: {play: [Bomber = 12033], pool: [Bomber Sp]}
  steps:
    - p1: [resolve Bomber Sp, "yes"]
  expect: {Bomber: in hand, Pawn2: damage 0}

- name: an opponent's bomber goes to its owner's hand
  p1: {play: [A = character, It = 12033 (resources 3 owner p2)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, "yes"]
  expect: {p2: {hand: [It]}, Pawn2: damage 4, next: p2}

- name: an empty bomber deals nothing and can still return
  p1: {play: [Pawn1 = character, B = 12033], pool: [B Sp]}
  steps:
    - p1: [resolve B Sp, yes]
  expect: {Pawn2: damage 0, p1: {hand: 1}}
