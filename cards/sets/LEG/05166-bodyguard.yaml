- name: its host guards
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Bodyguard (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD]
  expect:
    A: damage 2
    p2: {pool: []}

- name: a unique character cannot take it
  p1: {play: [A = unique character], hand: [Bodyguard], resources: 1}
  steps:
    - lacks: [play Bodyguard]
