- name: the special rerolls itself and one more die of yours
  p1: {play: [Hero = character, BB-8], pool: [BB-8 Sp, 2MD, 3MD]}
  p2: {pool: [3RD]}
  luck: [BB-8 1F, 1RD]
  steps:
    - p1: resolve BB-8 Sp
    - offers: [pick 2MD, pick 3MD]
    - p1: pick 2MD
  expect:
    p1: {pool: [BB-8 1F, 1RD, 3MD]}

- name: alone it still rerolls, and cannot resolve again in that action
  p1: {play: [Hero = character, BB-8], pool: [BB-8 Sp]}
  luck: [Sp]
  steps:
    - p1: resolve BB-8 Sp
  expect:
    p1: {pool: [BB-8 Sp]}
    next: p2

- name: the other die must be yours, and is not optional
  p1: {play: [BB-8], pool: [BB-8 Sp, A = 1MD, B = 1RD]}
  p2: {pool: [2RD]}
  luck: [BB-8 1F, A 1Sh]
  steps:
    - p1: resolve BB-8 Sp
    - offers: [pick A 1MD, pick B 1RD]
    - p1: pick A 1MD
  expect: {p1: {pool: [BB-8 1F, A 1Sh, B 1RD]}}

- name: the other die is one that can be rerolled
  p1:
    play: [Pawn = character, BB = 01043, "Lock = support; ongoing: dice showing melee cannot be rerolled"]
    pool: [BB Sp, 2MD, 2RD]
  luck: [BB 1F, 1Sh]
  steps:
    - p1: resolve BB Sp
  expect: {p1: {pool: [BB 1F, 2MD, 1Sh]}}
