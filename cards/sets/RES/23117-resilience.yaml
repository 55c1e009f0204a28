- name: only a great character takes it, as a fourth upgrade
  p1: {play: [A = character points 18, B = character points 17, 3x Kit = upgrade (on A)], hand: [Grit = 23117], replaced: true}
  steps:
    - p1: play Grit
  expect: {Grit: on A, A: Resilience, p1: {play: 6}}
