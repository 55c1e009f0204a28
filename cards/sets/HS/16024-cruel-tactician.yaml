- name: a wounded ally's die gives one more
  p1: {play: [A = unique red character, B = red character die 1MD 2RD 3ID 1Sh 1R -, C = unique blue character], hand: [Cruel Tactician], resources: 2, pool: [B 1R, 2R]}
  steps:
    - p1: [play Cruel Tactician, "yes", pick B]
  expect: {Cruel Tactician: on A, B: damage 1, p1: {resources: 2, pool: [2R]}}

- name: it may be declined
  p1: {play: [A = unique red character], hand: [Cruel Tactician], resources: 2}
  steps:
    - p1: [play Cruel Tactician, "no"]
  expect: {A: damage 0}

- name: another character's upgrade die may be the one, though a shield blocks the damage
  p1: {play: [A = unique red character, B = character (shields 1), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [Gun 1R], hand: [It = 16024], resources: 2}
  steps:
    - p1: [play It, "yes", pick B]
  expect: {B: damage 0 shields 0, p1: {resources: 2}}

- name: damage that a decoy takes over resolves no die of the decoy's
  p1: {play: [A = unique red character, B = yellow character die 1MD 2RD 3ID 1Sh 1R -, Decoy (on B)], pool: [B 1R], hand: [It = 16024], resources: 2}
  steps:
    - p1: [play It, "yes", pick A, "yes"]
  expect: {B: damage 1, p1: {resources: 0, pool: [B 1R]}}

- name: a support that takes the damage has no character die to resolve
  p1: {play: [Boss = unique red character, Guard = 25011], hand: [It = 16024], pool: [Guard 1MD], resources: 2}
  steps:
    - p1: [play It, "yes", pick Guard]
  expect: {Guard: damage 1, p1: {pool: [Guard 1MD]}, next: p2}

- name: the character's die is resolved from whichever pool holds it
  p1: {play: [Boss = unique red character die 1RD 2RD 1MD 1Sh 1R -], hand: [It = 16024], resources: 2}
  p2: {pool: [Boss 1R]}
  steps:
    - p1: [play It, "yes"]
  expect: {p1: {resources: 2}, p2: {pool: []}}
