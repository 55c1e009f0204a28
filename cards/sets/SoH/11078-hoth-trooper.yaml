- name: only a ready character is hit
  p1: {play: [Trooper = 11078]}
  p2: {play: [A = character, B = character (exhausted)]}
  steps:
    - p1: [activate Trooper, "yes"]
  expect: {A: damage 1, B: damage 0}
