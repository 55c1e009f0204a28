- name: a team of one colour may add one to its damage
  p1: {play: [A = red character, B = red character, Crew = 15035], pool: [Crew 0RD]}
  steps:
    - p1: [resolve Crew 0RD, "yes", pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a second colour prevents it, even once defeated
  p1: {play: [A = red character, Crew = 15035], defeated: [B = yellow character], pool: [Crew 1RD]}
  steps:
    - p1: [resolve Crew 1RD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: its modifier side can be increased
  p1: {play: [A = yellow character, Pirate Crew Member], pool: [2RD, Pirate Crew Member +1RD]}
  steps:
    - p1: [resolve 2RD, pick Pirate Crew Member +1RD, yes, pick Pawn2]
  expect: {Pawn2: damage 4}
