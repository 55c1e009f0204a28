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

- name: the spotted character can be the one defeated, and an opposing one readied
  p1: {play: [A = blue character, B = red character (exhausted)], hand: [It = 02077]}
  p2: {play: [F = character (exhausted)]}
  steps:
    - p1: [play It, pick A, pick F]
  expect:
    A: defeated
    F: ready
