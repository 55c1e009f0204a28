- name: its victim loses a die
  p1: {play: [Electrohammer (on Pawn1)], pool: [Electrohammer 2MD]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 2RD, 3RD]}
  steps:
    - p1: [resolve Electrohammer 2MD, pick Foe, "yes"]
  expect: {Foe: damage 2, p2: {pool: [3RD]}}

- name: another die's victim does not
  p1: {play: [Electrohammer (on Pawn1)], pool: [2MD]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: [resolve 2MD, pick Foe]
  expect: {next: p2}

- name: it also works when another die modifies it
  p1: {play: [A = character, It = 15025 (on A)], pool: [It 1MD, +2MD]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: [resolve It 1MD, pick +2MD, pick Foe, "yes"]
  expect: {Foe: damage 3, p2: {pool: []}}
