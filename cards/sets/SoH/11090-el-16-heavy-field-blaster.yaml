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

- name: it adds nothing more to a die that is no trooper's
  p1: {play: [A = character trooper, Gun = 11090 (on A)], pool: [2RD, Gun +2RD]}
  steps:
    - p1: [resolve 2RD, pick Gun +2RD, pick Pawn2]
  expect: {Pawn2: damage 4, next: p2}

- name: it is one higher with a trooper's die
  p1: {play: [A = character trooper die 1RD 2RD 1R 1F 1Sh -, Gun = 11090 (on A)], pool: [A 2RD, Gun +2RD]}
  steps:
    - p1: [resolve A 2RD, pick Gun +2RD, "yes", pick Pawn2]
  expect: {Pawn2: damage 5}
