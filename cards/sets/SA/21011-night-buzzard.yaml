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
