- name: characters with dice out are hurt
  p1: {battlefield: Prison = 23101, play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, C = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on C)], pool: [B 1R, Gun 1R]}
  steps:
    - p1: [claim, ability Prison]
  expect: {A: damage 1, B: damage 1, C: damage 0}
