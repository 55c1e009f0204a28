- name: a sacrifice readies another
  p1: {hand: [It = 02077], play: [A = character, X = blue character (exhausted)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick A]
  expect:
    A: defeated
    X: ready

- name: nothing without Blue
  p1: {hand: [It = 02077], play: [A = character, X = character (exhausted)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    X: exhausted
    next: p2
