- name: shields change hands
  p1: {hand: [It = 02111], play: [A = character, X = character (shields 3)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, number 2, pick A]
  expect:
    A: shields 2
    X: shields 1
    next: p1 extra
