- name: a trooper's blank deals one indirect
  p1: {play: [Advanced Training, A = trooper character die 1RD 2MD 1F 1Sh 1R -, B = character die 1RD 2MD 1F 1Sh 1R -], pool: [A -, B -]}
  steps:
    - p1: resolve A - as indirect
  expect: {Pawn2: damage 1, next: p2}

- name: with Phasma it may be melee
  source: Rules Reference, clarification of Advanced Training
  p1: {play: [Advanced Training, Phasma = 09018], pool: [Phasma -]}
  steps:
    - p1: [resolve Phasma - as melee, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a trooper's blank takes an indirect modifier
  p1: {play: [A = trooper character die 1RD 2ID 1F 1Sh 1R -, It = 20297], pool: [A -, +2ID]}
  steps:
    - p1: [resolve A - as indirect, pick +2ID]
  expect: {Pawn2: damage 3}
