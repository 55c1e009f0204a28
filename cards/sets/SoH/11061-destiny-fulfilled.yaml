- name: a sacrifice shields the rest
  p1: {play: [A = character, B = character, C = character], hand: [Destiny = 11061]}
  steps:
    - p1: [play Destiny, pick A, 2 to B]
  expect: {A: defeated, B: shields 2, C: shields 1}
