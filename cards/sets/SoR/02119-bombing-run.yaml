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
