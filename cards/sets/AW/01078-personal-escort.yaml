- name: only its bearer becomes a guardian
  p1: {play: [A = character die 1MD 2RD 1F 1Sh 1R -, B = character, Personal Escort (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD]
  expect:
    A: damage 2
    B: not Guardian
    p2: {pool: []}

- name: two copies guard against only one die
  p1: {play: [A = character, 2x Personal Escort (on A)]}
  p2: {pool: [2RD, 1MD]}
  steps:
    - p1: [activate A, pick 2RD]
  expect: {A: damage 2, p2: {pool: [1MD]}, next: p2}
