- name: the rival wounds and draws
  setup: true
  p1: {play: [A = character die 3R 3R 3R 3R 3R 3R, Bitter Rivalry], battlefield: X = battlefield}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R], battlefield: Y = battlefield}
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p2]
  expect: {A: damage 2 shields 2, p2: {hand: 6}}

- name: the opponent picks the character
  setup: true
  p1: {play: [A = character die 3R 3R 3R 3R 3R 3R, C = character, R = 08115], battlefield: X = battlefield}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R], battlefield: Y = battlefield}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - offers: [pick A, pick C]
    - p2: pick C
  expect: {C: damage 2, p1: {hand: 5}, p2: {hand: 6}}
