- name: only plain characters reroll
  luck: [A 1F]
  p1: {battlefield: Training Room, play: [A = character die 1RD 2MD 1F 1Sh 1R -, U = unique character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1R, U 1R, 2R]}
  steps:
    - p1: [use Training Room]
    - offers: [pick A 1R, done]
    - p1: [pick A 1R]
  expect: {p1: {pool: [A 1F, U 1R, 2R]}}
