- name: a second roll
  p1: {play: [A = character, S = support die 1MD 2RD 3ID 1Sh 1R -], battlefield: It = 03156}
  p2: {play: [B = character]}
  luck: [S 1R, S 2RD]
  steps:
    - p1: [activate S, yes]
  expect:
    p1: {pool: [S 2RD]}

- name: a mod's die is not rerolled with the support's
  p1: {battlefield: Imperial Academy, play: [Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -, "Gun = upgrade mod die 1MD 2MD 3MD 1Sh 1R -; modify vehicle support (on Tank)"]}
  luck: [Tank 1RD, Gun 1MD, Tank 3RD]
  steps:
    - p1: [activate Tank, yes]
  expect: {p1: {pool: [Tank 3RD, Gun 1MD]}, next: p2}
