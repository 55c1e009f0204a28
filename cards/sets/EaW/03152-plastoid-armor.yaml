- name: toughens
  p1: {play: [A = character, It = 03152 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A]
  expect:
    A: health 11
