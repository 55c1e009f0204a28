- name: one die takes the other's symbol
  p1: {play: [A = character, It = 11120, X = blue character die 1MD 2RD 3ID 1Sh 1R -, Y = blue character die 1MD 2RD 3ID 1Sh 1R -], pool: [X 2RD, Y 1R, 1Sh]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
    - offers: [pick X 2RD, pick Y 1R]
    - p1: [pick Y 1R]
  expect:
    p1: {pool: [X 2RD, Y 2RD, 1Sh]}
    It: exhausted

- name: one Blue character is too few
  p1: {play: [A = character, It = 11120, X = blue character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [use It]

- name: the two dice of one character do not serve each other
  p1: {play: [A = unique blue character points 9/12 die 1MD 2MD 1R 2R - - (elite), B = blue character, Link = 11120], pool: [A 1MD, A 1R]}
  steps:
    - p1: use Link
  expect: {Link: exhausted, p1: {pool: [A 1MD, A 1R]}, next: p2}
