- name: a Yellow character's blank deals two
  p1: {play: [A = yellow character die 1RD 2RD 3RD 1Sh 1R -, B = red character die 1RD 2RD 3RD 1Sh 1R -], hand: [Unlucky = 23037], pool: [A -, B -]}
  steps:
    - p1: play Unlucky
  expect: {Pawn2: damage 2, p1: {pool: [B -]}}

- name: another side does not
  p1: {hand: [Unlucky = 23037], pool: [yellow character 1R]}
  steps:
    - p1: play Unlucky
  expect: {Pawn2: damage 0}
