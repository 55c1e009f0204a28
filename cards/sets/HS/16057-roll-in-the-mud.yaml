- name: both activate, and a new die goes
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -], hand: [Roll In The Mud], resources: 1}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on B)], pool: [Gun 1MD]}
  luck: [A 1R, B 2RD]
  steps:
    - p1: play Roll In The Mud
    - offers: [pick A 1R, pick B 2RD]
    - p1: pick B 2RD
  expect: {B: exhausted, p1: {pool: [A 1R]}, p2: {pool: [Gun 1MD]}}

- name: with only one activated no die goes
  p1: {play: [A = character (exhausted)], hand: [Roll In The Mud], resources: 1}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: play Roll In The Mud
  expect: {p1: {pool: 0}, p2: {pool: 1}}

- name: a downgrade's die that rolled in with its host can go
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Hex = downgrade die 1MD 2RD 3ID 1Sh 1R - (on B)], hand: [Roll In The Mud], resources: 1}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -]}
  luck: [A 1R, B 2RD, Hex 1Sh]
  steps:
    - p1: play Roll In The Mud
    - offers: [pick A 1R, pick Hex 1Sh, pick B 2RD]

- name: both characters are chosen before a die is rolled
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -], hand: [Roll In The Mud], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: play Roll In The Mud
    - expect: {A: ready, p1: {pool: 0}}
    - offers: [pick B, pick C]

- name: the battlefield's controller orders what the two activations trigger
  p1: {play: ["A = character; after self is activated: gain 1 resource"], hand: [Roll In The Mud], resources: 1}
  p2: {play: ["B = character; after self is activated: gain 1 resource"], controls: true}
  steps:
    - p1: play Roll In The Mud
    - p2: pick p2
  expect: {p1: {resources: 1}, p2: {resources: 1}}

- name: with three players, an opponent who has a ready character must be taken
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -], hand: [Roll In The Mud], resources: 1}
  p2: {play: [B = character (exhausted)]}
  p3: {play: [C = character]}
  steps:
    - p1: play Roll In The Mud
  expect: {C: exhausted, p1: {pool: 0}, next: p2}

- name: your own upgrade's new die may go, but no die that was there before
  p1: {play: [Me = character die 1R 1R 1R 1R 1R 1R, Gun = upgrade die 1RD 1RD 1RD 1RD 1RD 1RD (on Me)], hand: [Roll In The Mud], resources: 1}
  p2: {play: [Foe = character die 1MD 1MD 1MD 1MD 1MD 1MD, Axe = upgrade die 2MD 2MD 2MD 2MD 2MD 2MD (on Foe)], pool: [Axe 2MD]}
  steps:
    - p1: play Roll In The Mud
    - offers: [pick Me 1R, pick Gun 1RD, pick Foe 1MD]
    - p1: pick Gun 1RD
  expect: {p1: {pool: [Me 1R]}, p2: {pool: 2}}
