- name: a shield is stripped
  p1: {play: [Jedi Rival (on Pawn1)]}
  p2: {play: [A = character (shields 2)]}
  steps:
    - p1: [activate Pawn1, yes]
  expect: {A: shields 1}

- name: another's activation does nothing, and your own shield can go
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R - (shields 2), It = 04009 (on A)]}
  p2: {play: [C = character (shields 1)]}
  steps:
    - p1: activate B
    - p2: pass
    - p1: [activate A, "yes", pick B]
  expect: {B: shields 1, C: shields 1}

- name: an activation by an opponent strips nothing
  p1: {hand: [Mud = 16057], resources: 1, play: [A = character (exhausted shields 1)]}
  p2: {play: [B = character, It = 04009 (on B)]}
  steps:
    - p1: play Mud
  expect: {B: exhausted, A: shields 1, next: p2}

- name: only a character with a shield is offered, and it loses one
  p1: {play: [A = character, Jedi Rival (on A)]}
  p2: {play: [B = character (shields 3), C = character, D = character (shields 1)]}
  steps:
    - p1: [activate A, yes]
    - offers: [pick B, pick D]
    - p1: pick B
  expect: {B: shields 2, D: shields 1}
