- name: three shields in all come off
  p1: {hand: [Frighten], resources: 1}
  p2: {play: [A = character (shields 2), B = character (shields 3)]}
  steps:
    - p1: [play Frighten, number 2]
    - offers: [number 0, number 1]
    - p1: number 1
  expect:
    A: shields 0
    B: shields 2
    next: p1 extra
