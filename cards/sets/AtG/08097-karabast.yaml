- name: three damage moves
  p1: {play: [A = character (damage 4), B = character], hand: [Karabast!]}
  p2: {pool: [1ID]}
  steps:
    - p1: [play Karabast!, pick A, number 3]
  expect: {A: damage 1, B: damage 3}

- name: it needs their damage
  p1: {pool: [1RD], hand: [Karabast!]}
  steps:
    - lacks: [play Karabast!]
