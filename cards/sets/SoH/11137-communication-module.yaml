- name: only droids can carry it
  p1: {hand: [It = 11137], resources: 1, play: [A = character, X = character droid, S = support droid, T = support]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick X, pick S]

- name: a character turns a support die
  p1: {play: [A = character droid, It = 11137 (on A)], pool: [support 2RD, character 3MD]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, "yes", side 1R]
  expect:
    p1: {pool: [1R, 3MD]}

- name: a support turns a character die
  p1: {play: [A = character, S = support droid die 1MD 2RD 3ID 1Sh 1R -, It = 11137 (on S)]}
  p2: {pool: [character 3MD], play: [B = character]}
  steps:
    - p1: [activate S, "yes", side 1R]
  expect:
    p2: {pool: [1R]}

- name: it can turn an opponent's die
  p1: {play: [A = character droid, It = 11137 (on A)]}
  p2: {pool: [support 2RD, character 3RD]}
  steps:
    - p1: [activate A, "yes", side -]
  expect: {p2: {pool: ["-", 3RD]}}
