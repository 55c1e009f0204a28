- name: each odd cost among the top three heals one
  p1: {play: [P = character (damage 5)], hand: [Witch Magick], resources: 1, deck: [A = event cost 1, B = event cost 0, C = event cost 3, D = event cost 1]}
  steps:
    - p1: [play Witch Magick, pick P]
  expect:
    P: damage 3
    p2: {sees: [A, B, C]}
    p1: {deck: 4}

- name: a short deck heals anyone, and a cost of nothing is even
  p1: {hand: [It = 05082], resources: 1, deck: [X = event cost 0, Y = support cost 5]}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 2, p1: {deck: [X, Y]}}

- name: the fourth card does not count, and the opponent sees the three
  p1:
    play: [A = character (damage 5)]
    hand: [Witch Magick]
    resources: 1
    deck: [One = support cost 1, Two = support cost 2, Five = support cost 5, Three = support cost 3]
  steps:
    - p1: [play Witch Magick, pick A]
  expect: {A: damage 3, p1: {deck: [One, Two, Five, Three]}, p2: {sees: [One, Two, Five]}}
