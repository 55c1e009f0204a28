- name: the die stays
  p1: {hand: [It = 11116], resources: 2, pool: [character 2MD, support 3MD], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 2
    p1: {pool: 2}

- name: the mastery adds two
  p1: {hand: [It = 11116], resources: 2, play: [A = character, N = 11122 (on A), Axe = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [Axe 1MD]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p1: {pool: 1}

- name: an upgrade's die gains from its own host's mastery, and a support's die is not offered
  p1:
    play: [A = blue character, B = blue character, Niman Mastery (on A), Blade = upgrade die 1MD 2MD 1Sh 1R 1F - (on A), Club = upgrade die 1MD 2MD 1Sh 1R 1F - (on B), Tank = support die 1MD 2MD 1Sh 1R 1F -]
    pool: [Blade 2MD, Club 1MD, Tank 2MD]
    hand: [It = 11116]
    resources: 2
  steps:
    - p1: [play It]
    - offers: [resolve Blade 2MD, resolve Club 1MD]
    - p1: [resolve Blade 2MD, pick Pawn2]
  expect: {Pawn2: damage 4, p1: {pool: 3}}
