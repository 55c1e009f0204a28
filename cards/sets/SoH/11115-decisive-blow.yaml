- name: the victim loses its dice
  p1: {pool: [2MD, 1RD], play: [A = character], hand: [It = 11115], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on B)], pool: [B 1MD, W 2RD, 1R]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 2
    p2: {pool: [1R]}

- name: shields do not save the dice
  p1: {pool: [2MD], play: [A = character], hand: [It = 11115], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R - (shields 2)], pool: [B 1MD]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 0 shields 0
    p2: {pool: []}

- name: a die that is tied to one character is aimed at it
  p1: {play: [A = character, Curse = 12005 (on B)], pool: [Curse 2MD], hand: [It = 11115], resources: 3}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -, C = character], pool: [B 1MD]}
  steps:
    - p1: play It
  expect: {B: damage 2, p2: {pool: []}, next: p2}

- name: a die resolved for shields is against no one
  p1: {play: [Luke = 07056, Rod = 07069 (on Luke)], pool: [Rod 2MD], hand: [It = 11115], resources: 3}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B 1MD]}
  steps:
    - p1: [play It, resolve Rod 2MD as shield, pick B]
  expect: {B: shields 2, p2: {pool: 1}}

- name: a downgrade's die and another character's stay
  p1: {play: [A = character, Curse = downgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], hand: [It = 11115], resources: 3, pool: [2MD, Curse 1RD]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, C = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R, C 1R]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 2, p1: {pool: [Curse 1RD]}, p2: {pool: [C 1R]}}

- name: a shield that may be resolved as melee will do
  p1: {play: [Luke = 07056], hand: [It = 11115], resources: 3, pool: [Luke 1Sh]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 1, p2: {pool: 0}}

- name: a die with a value of 0 is still resolved against a character
  p1: {play: [A = character, Nexus = 08117], hand: [Shot = 11115], pool: [Nexus 0MD], resources: 3}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh -], pool: [B 2MD]}
  steps:
    - p1: [play Shot, pick B]
  expect: {B: damage 0, p2: {pool: []}}

- name: a support that takes damage like a character can be the target, and its die is no character die
  p1: {hand: [It = 11115], resources: 3, pool: [2MD]}
  p2: {play: [B = character, Guard = 25011], pool: [Guard 1MD]}
  steps:
    - p1: [play It, pick Guard]
  expect: {Guard: damage 2, p2: {pool: [Guard 1MD]}, next: p2}

- name: the Outpost can be the target, but a support that is no stand-in for a character cannot
  p1: {play: [Incendiary Stockpile], hand: [It = 11115], resources: 3, pool: [2MD]}
  p2: {play: [B = character, Aldhani Outpost]}
  steps:
    - p1: play It
    - offers: [pick Pawn1, pick B, pick Aldhani Outpost]
