- name: a die is removed and two damage dealt
  p1: {play: [A = yellow character], pool: [1R], hand: [Bravado], resources: 3}
  p2: {pool: [2MD]}
  steps:
    - p1: [play Bravado, pick Pawn2]
  expect:
    Pawn2: damage 2
    p2: {pool: []}

- name: no die, no damage
  p1: {play: [A = yellow character], hand: [Bravado], resources: 3}
  steps:
    - p1: play Bravado
  expect:
    Pawn2: damage 0
    next: p2

- name: nothing without a yellow character
  p1: {hand: [Bravado], resources: 3}
  p2: {pool: [2MD]}
  steps:
    - p1: play Bravado
  expect:
    p2: {pool: 1}

- name: your own die is safe, and your own character is not
  p1: {play: [A = yellow character], hand: [It = 05116], resources: 3, pool: [1R]}
  p2: {pool: ["-"]}
  steps:
    - p1: [play It, pick A]
  expect: {A: damage 2, p1: {pool: 1}, p2: {pool: 0}}
