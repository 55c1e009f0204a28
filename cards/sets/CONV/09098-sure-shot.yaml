- name: the victim loses one of its dice
  p1: {hand: [It = 09098], resources: 1, pool: [2RD, 1MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)], pool: [F 1MD, W 2RD, 1R]}
  steps:
    - p1: [play It, pick F]
    - offers: [pick F 1MD, pick W 2RD]
    - p1: pick W 2RD
  expect:
    F: damage 2
    p2: {pool: 2}

- name: the die can go to a support that takes damage like a character
  p1: {hand: [It = 09098], resources: 1, pool: [2RD]}
  p2: {play: [F = character, Aldhani Outpost]}
  steps:
    - p1: play It
    - offers: [pick Pawn1, pick F, pick Aldhani Outpost]

- name: a die that it triggers can go to that support
  p1: {play: ["Echo = support; after any die red is resolved: resolve one of you.pool"], hand: [It = 09098], resources: 1, pool: [red support 2RD, 1MD]}
  p2: {play: [F = character, Aldhani Outpost]}
  steps:
    - p1: [play It, pick F]
    - has: [pick Aldhani Outpost]

- name: blocked damage still removes an upgrade die
  p1: {hand: [Shot = 09098], pool: [2RD], resources: 1}
  p2: {play: [B = character (shields 2), Gun = upgrade die 1RD 2RD 3RD 1Sh 1F - (on B)], pool: [Gun 3RD, 1R]}
  steps:
    - p1: [play Shot, pick B]
  expect: {B: damage 0, p2: {pool: [1R]}}

- name: a die of 0 is resolved against a character too
  p1: {play: [A = character, Nexus = 08117], hand: [Shot = 09098], pool: [Nexus 0RD], resources: 1}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh -], pool: [B 2MD]}
  steps:
    - p1: [play Shot, pick B]
  expect: {B: damage 0, p2: {pool: []}}

- name: with no ranged die nothing is removed
  p1: {hand: [Shot = 09098], pool: [2MD], resources: 1}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh -], pool: [B 2MD]}
  steps:
    - p1: [play Shot, pick B]
  expect: {p2: {pool: [B 2MD]}, next: p2}

- name: damage that a decoy takes still costs the target its die
  p1: {hand: [It = 09098], pool: [2RD], resources: 1}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh -, C = yellow character die 1MD 2MD 1R 1F 1Sh -, Decoy (on C)], pool: [B 2MD, C 1MD]}
  steps:
    - p1: [play It, pick B]
    - p2: "yes"
  expect: {C: damage 2, B: damage 0, p2: {pool: [C 1MD]}}

- name: a die that the target resolves in answer does not change whose die is removed
  p1: {play: [A = character die 1MD 2MD 1R 1F 1Sh -], hand: [It = 09098], pool: [2RD, A 1R], resources: 1}
  p2: {play: [Jaro = 15037 (elite)], pool: [Jaro 2MD, Jaro -]}
  steps:
    - p1: [play It, pick Jaro]
    - p2: ["yes", pick A]
  expect: {A: damage 2, p1: {pool: [A 1R]}, p2: {pool: []}}

- name: a support that takes damage like a character can be the target, and its die is no character die
  p1: {hand: [It = 09098], resources: 1, pool: [2RD]}
  p2: {play: [B = character, Guard = 25011], pool: [Guard 1MD]}
  steps:
    - p1: [play It, pick Guard]
  expect: {Guard: damage 2, p2: {pool: [Guard 1MD]}, next: p2}
