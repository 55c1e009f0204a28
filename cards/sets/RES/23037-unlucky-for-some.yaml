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

- name: the blank of a Yellow upgrade or a red character does not pay
  p1: {play: [A = yellow character], pool: [yellow upgrade -, red character -], hand: [It = 23037]}
  p2: {pool: [yellow character -]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 0
    p1: {pool: 2}
