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

- name: its resource side is raised on a trooper's die too
  p1: {play: [A = character trooper die 1R 1R 1R 1R 1R -, Gun = 11090 (on A)], pool: [A 1R, Gun +1R]}
  steps:
    - p1: [resolve A 1R, pick Gun +1R, "yes"]
  expect: {p1: {resources: 3}}

- name: a trooper's modifier beside it is not a die that it modifies
  p1: {play: [A = character trooper die +1R 1R 1R 1R 1R -, Gun = 11090 (on A)], pool: [1R, A +1R, Gun +1R]}
  steps:
    - p1: [resolve 1R, pick A +1R, pick Gun +1R]
  expect: {p1: {resources: 3}}

- name: it is raised when an event resolves it with a trooper's die
  p1: {play: [A = character trooper die 1R 1R 1R 1R 1R -, Gun = 11090 (on A)], pool: [A 1R, Gun +1R], hand: ["11084"], resources: 3}
  steps:
    - p1: [play Spark of Hope, done, resolve A 1R, pick Gun +1R, "yes"]
  expect: {p1: {resources: 3}}

- name: a set-aside trooper die is a trooper die
  p1: {play: [A = character, Gun = 11090 (on A)], pool: [Gun +1RD], hand: ["Call = event cost 0; play: roll a die of card 01002"]}
  luck: [1RD]
  steps:
    - p1: play Call
    - p2: pass
    - p1: [resolve First Order Stormtrooper 1RD, pick Gun +1RD, "yes", pick Pawn2]
  expect: {Pawn2: damage 3}
