- name: readies a vehicle
  p1: {play: [A = character, V = support vehicle (exhausted), S = support (exhausted), It = 03048 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    V: ready
    S: exhausted
