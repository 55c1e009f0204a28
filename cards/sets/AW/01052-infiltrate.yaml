- name: the special rerolls two opposing dice at most
  p1: {play: [Hero = character, Infiltrate (on Hero)], pool: [Infiltrate Sp, 2RD]}
  p2: {pool: [2MD, 3MD, 4MD]}
  luck: [1R, 1Sh]
  steps:
    - p1: resolve Infiltrate Sp
    - offers: [done, pick 2MD, pick 3MD, pick 4MD]
    - p1: [pick 2MD, pick 3MD]
  expect:
    p2: {pool: [1R, 1Sh, 4MD]}
    next: p2

- name: both dice come from one opponent
  p1: {play: [A = character, It = 01052 (on A)], pool: [It Sp, 1R]}
  p2: {pool: [2RD, 2MD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [resolve It Sp, pick p2]
    - offers: [pick 2RD, pick 2MD, done]
