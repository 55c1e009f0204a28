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

- name: blocked damage is still dealt
  p1: {play: [It = 15025 (on Pawn1)], pool: [It 2MD]}
  p2: {play: [B = character (shields 3), Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [Gun 1RD, 2RD]}
  steps:
    - p1: [resolve It 2MD, pick B, yes]
  expect: {B: shields 1, p2: {pool: [2RD]}}

- name: it works when an event resolves the die
  p1: {play: [It = 15025 (on Pawn1)], pool: [It 2MD], hand: [03067]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -], pool: [B 1RD]}
  steps:
    - p1: [play Ruthless Tactics, pick B, yes]
  expect: {B: damage 2, p2: {pool: []}}
