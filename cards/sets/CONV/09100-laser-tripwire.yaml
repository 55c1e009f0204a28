- name: two damage sides spring it
  p1: {play: [A = character, It = 09100]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)]}
  turn: p2
  luck: [1MD, 3ID]
  steps:
    - p2: activate F
  expect:
    F: damage 3
    It: in discard

- name: one does not
  p1: {play: [A = character, It = 09100]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)], pool: [4MD]}
  turn: p2
  luck: [1MD, 1R]
  steps:
    - p2: activate F
  expect:
    F: damage 0
    It: in play
