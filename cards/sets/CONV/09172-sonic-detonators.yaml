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

- name: your own character is hit to make up the number
  p1: {play: [A = character, It = 09172 (resources 6 on A)], pool: [It Sp]}
  p2: {play: [F = character]}
  steps:
    - p1: [resolve It Sp, number 2]
  expect: {A: damage 2, F: damage 2, It: resources 4}

- name: the last characters of both sides fall together
  p1: {play: [A = character (damage 8), It = 09172 (resources 2 on A)], pool: [It Sp], battlefield: Field = battlefield}
  p2: {play: [F = character (damage 8)]}
  steps:
    - p1: [resolve It Sp, number 2]
  expect: {winner: p1}
