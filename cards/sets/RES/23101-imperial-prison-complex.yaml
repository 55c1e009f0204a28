- name: characters with dice out are hurt
  p1: {battlefield: Prison = 23101, play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, C = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on C)], pool: [B 1R, Gun 1R]}
  steps:
    - p1: [claim, ability Prison]
  expect: {A: damage 1, B: damage 1, C: damage 0}

- name: two dice deal only one, an upgrade's die none, and a die in an opposing pool counts
  p1: {battlefield: It = 23101, play: [A = character die 1RD 2MD 1Sh 1R 1F - (elite), B = character, Gun = upgrade die 1R 1R 1R 1R 1R 1R (on B), C = character die 1F 1F 1F 1F 1F 1F], pool: [A 1R, A 1F, Gun 1R]}
  p2: {pool: [C 1F]}
  steps:
    - p1: [claim, ability It]
  expect: {A: damage 1, B: damage 0, C: damage 1, Pawn2: damage 0}
