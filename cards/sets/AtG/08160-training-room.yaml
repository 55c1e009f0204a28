- name: only plain characters reroll
  luck: [A 1F]
  p1: {battlefield: Training Room, play: [A = character die 1RD 2MD 1F 1Sh 1R -, U = unique character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1R, U 1R, 2R]}
  steps:
    - p1: [use Training Room]
    - offers: [pick A 1R, done]
    - p1: [pick A 1R]
  expect: {p1: {pool: [A 1F, U 1R, 2R]}}

- name: upgrade dice and opposing dice are left out
  p1: {battlefield: Training Room, play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A 1R, Gun 1R]}
  p2: {play: [B = character die 1RD 2RD 3MD 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: use Training Room
    - offers: [pick A 1R, done]
