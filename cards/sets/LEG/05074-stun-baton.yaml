- name: a wound may buy the removal of the victim's die
  p1: {play: [Stun Baton (on Pawn1)], pool: [Stun Baton 2MD], resources: 1}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 2RD, 1R]}
  steps:
    - p1: [resolve Stun Baton 2MD, pick Foe, yes]
  expect: {p1: {resources: 0}, p2: {pool: [1R]}}

- name: blocked damage does not
  p1: {play: [Stun Baton (on Pawn1)], pool: [Stun Baton 2MD], resources: 1}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R - (shields 2)], pool: [Foe 2RD]}
  steps:
    - p1: [resolve Stun Baton 2MD, pick Foe]
  expect: {next: p2}

- name: the victim's upgrade dice are safe
  p1: {play: [A = character, Baton = 05074 (on A)], pool: [Baton 2MD], resources: 1}
  p2: {play: [B = character die 1MD 2MD 1R - - -, Gun = upgrade die 1RD 2RD 1R - - - (on B)], pool: [B 1MD, Gun 2RD]}
  steps:
    - p1: [resolve Baton 2MD, pick B, "yes"]
  expect: {p1: {resources: 0}, p2: {pool: [Gun 2RD]}}
