- name: Kylo Ren flies it
  p1: {play: [Kylo Ren = blue character, Monk = blue character, Night Buzzard]}
  steps:
    - p1: [activate Kylo Ren, "yes"]
  expect: {Night Buzzard: piloted, Monk: not Piloting}

- name: a damage taken adds one
  p1: {play: [Major = red character, Night Buzzard], pool: [Night Buzzard 2RD]}
  steps:
    - p1: [resolve Night Buzzard 2RD, "yes", pick Pawn2]
  expect: {Major: damage 1, Pawn2: damage 3}

- name: a player with no characters cannot pay the damage
  alliances: true
  p1: {play: [Mate = character, Night Buzzard], pool: [Night Buzzard 2RD]}
  p2: {}
  p3: {pool: [10RD]}
  p4: {}
  turn: p3
  steps:
    - p3: [resolve 10RD, pick Mate]
    - p2: pass
    - p4: pass
    - p1: [resolve Night Buzzard 2RD, pick Pawn3]
  expect: {Pawn3: damage 2}

- name: an opponent who resolves its die is offered nothing
  p1: {play: [Night Buzzard], pool: [Night Buzzard 2RD]}
  p2: {hand: [Anger], pool: [A = -, B = -]}
  turn: p2
  steps:
    - p2: [play Anger, pick Pawn1]
  expect: {Pawn1: damage 2, Pawn2: damage 0, next: p1}
