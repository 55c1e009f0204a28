- name: it strips the shields
  p1: {hand: [Chancellor's Edict], resources: 1}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: play Chancellor's Edict
  expect: {B: shields 0}

- name: the defeat gives two shields
  p1: {play: [Chancellor's Edict (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1MD, pick B, yes, pick Pawn1]
  expect: {Pawn1: shields 2}

- name: its controller gives the shields, to either side
  p1: {play: [It = 11006 (on A)], pool: [2RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 2RD, pick A, "yes", pick B]
  expect: {B: shields 2}
