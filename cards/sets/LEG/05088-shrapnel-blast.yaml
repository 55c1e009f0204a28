- name: the character that was hit loses a die, even behind a shield
  p1: {hand: [Shrapnel Blast], resources: 1}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R - (shields 1), B = character die 1MD 2RD 2ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [A 1MD, B 2RD, Gun 1R]}
  steps:
    - p1: play Shrapnel Blast
    - p2: 1 to A
    - p1: yes
  expect:
    A: shields 0
    p2: {pool: [B 2RD, Gun 1R]}

- name: the die can be left
  p1: {hand: [Shrapnel Blast], resources: 1}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1MD]}
  steps:
    - p1: [play Shrapnel Blast, no]
  expect:
    A: damage 1
    p2: {pool: 1}

- name: played again, it reaches only the character that it has just hit
  p1: {play: [Again = 08047], hand: [Shrapnel Blast], resources: 2}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1MD, B 2RD]}
  steps:
    - p1: play Shrapnel Blast
    - p2: 1 to A
    - p1: [no, yes]
    - p2: 0 to A
    - p1: yes
  expect:
    p2: {pool: [A 1MD]}

- name: damage that a support takes reaches no die
  p1: {hand: [It = 05088], resources: 1}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -, Recruit = 18082], pool: [B 2RD, Recruit 2ID]}
  steps:
    - p1: play It
    - p2: 0 to B
  expect: {Recruit: damage 1, p2: {pool: 2}, next: p2}

- name: damage that Decoy sends elsewhere removes no die
  p1: {hand: [It = 05088], resources: 1}
  p2: {play: [A = character, B = yellow character die 1MD 2RD 2ID 1Sh 1R -, Decoy (on B)], pool: [B 2RD]}
  steps:
    - p1: play It
    - p2: [1 to A, "yes"]
  expect: {B: damage 1, p2: {pool: 1}, next: p2}
