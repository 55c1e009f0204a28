- name: each odd cost among the top three heals one
  p1: {play: [P = character (damage 5)], hand: [Witch Magick], resources: 1, deck: [A = event cost 1, B = event cost 0, C = event cost 3, D = event cost 1]}
  steps:
    - p1: [play Witch Magick, pick P]
  expect:
    P: damage 3
    p2: {sees: [A, B, C]}
    p1: {deck: 4}
