- name: both sides resolve damage
  p1: {pool: [2ID, 1R], hand: [Heated Confrontation]}
  p2: {pool: [3ID, 2R]}
  steps:
    - p1: [play Heated Confrontation]
  expect: {Pawn2: damage 2, Pawn1: damage 3, next: p1 extra}

- name: with no die of yours the opponent resolves nothing
  p1: {hand: [Heated Confrontation]}
  p2: {pool: [3ID]}
  steps:
    - p1: [play Heated Confrontation]
  expect: {Pawn1: damage 0}

- name: an opponent with nothing but a modifier cannot be picked over one with damage
  p1: {hand: [It = 08042], pool: [1MD]}
  p2: {pool: [+2RD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [play It, pick Pawn2]
    - p3: pick Pawn1
  expect: {Pawn1: damage 3, Pawn2: damage 1, next: p1 extra}
