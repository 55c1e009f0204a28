- name: a support on each side gains one
  p1: {play: [A = character, Mine = support], hand: [Deadlock = 12132]}
  p2: {play: [Foe = character, Hut = support]}
  steps:
    - p1: play Deadlock
  expect: {Mine: resources 1, Hut: resources 1}
