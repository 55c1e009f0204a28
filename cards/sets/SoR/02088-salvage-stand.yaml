- name: the opponent loses one
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02088]}
  p2: {resources: 2, play: [B = character]}
  luck: [1R]
  steps:
    - p1: [activate A, "yes"]
  expect:
    p2: {resources: 1}
    It: exhausted

- name: their own roll does nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {play: [B = character, It = 02088]}
  luck: [1R]
  steps:
    - p1: [activate A]
  expect:
    next: p2
    It: ready
