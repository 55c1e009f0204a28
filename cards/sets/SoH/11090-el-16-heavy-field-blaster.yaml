- name: it adds one more to a trooper die
  p1: {play: [A = character, EL-16 Heavy Field Blaster (on A)], pool: [trooper character 1RD, EL-16 Heavy Field Blaster +2RD]}
  steps:
    - p1: [resolve 1RD, pick EL-16 Heavy Field Blaster +2RD, yes, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: and not to another
  p1: {play: [A = trooper character, EL-16 Heavy Field Blaster (on A)], pool: [character 1RD, EL-16 Heavy Field Blaster +2RD]}
  steps:
    - p1: [resolve 1RD, pick EL-16 Heavy Field Blaster +2RD, pick Pawn2]
  expect: {Pawn2: damage 3}
