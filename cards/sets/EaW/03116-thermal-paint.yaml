- name: burns twice
  p1: {play: [A = character, It = 03116 (on A)]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [activate A]
    - p2: [pick C]
    - p1: [yes]
  expect:
    C: damage 2
    It: in discard

- name: kept for later
  p1: {play: [A = character, It = 03116 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, no]
  expect:
    B: damage 1
    It: on A
