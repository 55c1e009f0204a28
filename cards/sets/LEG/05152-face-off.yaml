- name: the lower roll is hit
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1R, support 2F], hand: [Face-Off], resources: 1}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [B 1R]}
  luck: [A 2RD, B 1MD]
  steps:
    - p1: play Face-Off
  expect:
    A: damage 0
    B: damage 2

- name: a tie hits both
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1R], hand: [Face-Off], resources: 1}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [B 1R]}
  luck: [A 2RD, B 2ID]
  steps:
    - p1: play Face-Off
  expect:
    A: damage 2
    B: damage 2

- name: one die alone deals nothing
  p1: {hand: [Face-Off], resources: 1}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [B 1R]}
  luck: [B 2ID]
  steps:
    - p1: play Face-Off
  expect:
    B: damage 0
    p2: {pool: [B 2ID]}

- name: a die that cannot be rerolled is no choice
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1R], hand: [Face-Off], resources: 1}
  p2:
    play:
      - "Lock = support; ongoing: you.pool red cannot be rerolled"
      - B = red character die 1MD 2RD 2ID 1Sh 1R -
      - C = blue character die 1MD 2RD 2ID 1Sh 1R -
    pool: [B 1R, C 1R]
  luck: [C 1MD, 2RD]
  steps:
    - p1: play Face-Off
  expect:
    C: damage 2

- name: a special is worth less than a modifier, and upgrade dice are not offered
  p1: {play: [A = character die Sp Sp Sp Sp Sp Sp, U = upgrade die 1R - - - - - (on A)], pool: [A Sp, U 1R], hand: [It = 05152], resources: 1}
  p2: {play: [B = character die +1RD +1RD +1RD +1RD +1RD +1RD], pool: [B +1RD]}
  steps:
    - p1: play It
  expect: {A: damage 2, B: damage 0}

- name: an opponent with no character die is no way out
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R], pool: [A 1R], hand: [It = 05152], resources: 1}
  p2: {pool: [support 2RD]}
  p3: {play: [B = character die 2R 2R 2R 2R 2R 2R], pool: [B 2R]}
  steps:
    - p1: play It
  expect: {A: damage 2, B: damage 0, next: p2}

- name: a set-aside trooper's die hurts no character
  p1: {play: [Phasma = 09018], hand: [It = 05152], resources: 1}
  p2: {play: [B = character die 3R 3R 3R 3R 3R 3R], pool: [B 3R]}
  luck: ["-", "-"]
  steps:
    - p1: use Phasma
    - p2: pass
    - p1: play It
  expect: {Phasma: damage 0, B: damage 0, next: p2}
