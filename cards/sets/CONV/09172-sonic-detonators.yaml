- name: it comes with six
  p1: {hand: [It = 09172], resources: 3}
  steps:
    - p1: play It
  expect:
    It: resources 6

- name: two charges hit two characters
  p1: {play: [A = character, It = 09172 (resources 3 on A)], pool: [It Sp]}
  p2: {play: [F = character, G = character]}
  steps:
    - p1: [resolve It Sp, number 2, pick F]
  expect:
    F: damage 2
    G: damage 2
    It: resources 1
