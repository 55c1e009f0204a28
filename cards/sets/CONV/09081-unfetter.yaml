- name: only a bare red character readies
  p1: {hand: [It = 09081], resources: 2, play: [A = red character (exhausted), B = red character (exhausted), C = red character (exhausted), E = blue character (exhausted), W = upgrade (on B)]}
  p2: {play: [F = character, D = downgrade (on C)]}
  steps:
    - p1: play It
  expect:
    A: ready
    next: p2

- name: a downgrade bars your own character, so an opponent's is readied
  p1: {play: [A = red character (exhausted)], hand: [It = 09081], resources: 2}
  p2: {play: [B = red character (exhausted), D = downgrade (on A)]}
  steps:
    - p1: play It
  expect: {A: exhausted, B: ready}
