- name: the host's weapon dice can be rerolled
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Quickdraw Holster (on A), Gun = upgrade weapon die 1MD 2RD 2ID 1Sh 1R - (on A), Hat = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [weapon upgrade 3RD]}
  luck: [A 1R, Hat 1R, Gun 1Sh, Gun 2RD]
  steps:
    - p1: activate A
    - offers: [pick Gun 1Sh, done]
    - p1: pick Gun 1Sh
  expect:
    p1: {pool: [A 1R, Hat 1R, Gun 2RD, 3RD]}

- name: redeployed meanwhile, it does not reroll its new bearer's dice
  p1:
    play:
      - A = character health 3 die 1R 1R 1R 1R 1R 1R; Guardian
      - B = character
      - Immutability
      - Holster = 05167 (on A)
      - Gun = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on B)
    pool: [Gun 1R]
  p2: {pool: [3MD]}
  steps:
    - p1: [activate A, ability A Guardian, pick 3MD, yes]
  expect: {Holster: on B, next: p2}

- name: a weapon die already in the pool can be rerolled, but not a teammate's
  p1: {play: [A = character, B = character, 05167 (on A), U = upgrade weapon die 1MD 1RD 1Sh 1R 1F - (on A), V = upgrade weapon die 1MD 1RD 1Sh 1R 1F - (on B)], pool: [U 1MD, V 1MD]}
  steps:
    - p1: activate A
    - offers: [pick U 1MD, done]
