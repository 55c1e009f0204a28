- name: a red disrupt hits the whole team
  p1: {hand: [It = 02119], resources: 0, pool: [red 1Dr, blue 2Dr]}
  p2: {play: [F = character, G = character], resources: 3}
  steps:
    - p1: play It
  expect:
    F: damage 1
    G: damage 1
    Pawn1: damage 0
    p2: {resources: 2}

- name: no red disrupt, no damage
  p1: {hand: [It = 02119], resources: 0, pool: [blue 2Dr]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 0

- name: the damage may go to another opponent than the disrupt
  p1: {hand: [It = 02119], pool: [red 1Dr]}
  p2: {resources: 1}
  p3: {resources: 1, play: [B = character, C = character (shields 1)]}
  steps:
    - p1: [play It, pick p2, pick p3]
  expect: {p2: {resources: 0}, Pawn2: damage 0, B: damage 1, C: damage 0 shields 0}

- name: a disrupt that finds no resources is still resolved
  p1: {hand: [It = 02119], pool: [red 2Dr]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 1}
