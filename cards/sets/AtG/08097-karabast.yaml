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

- name: no more moves than the other character has health left
  p1: {hand: [It = 08097], play: [A = character (damage 5), B = character (damage 8 shields 1)]}
  p2: {pool: [+1ID]}
  steps:
    - p1: [play It, pick A]
    - p1: number 3
  expect: {A: damage 3, B: defeated}
