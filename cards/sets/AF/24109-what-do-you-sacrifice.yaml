- name: a stored resource becomes yours
  p1: {play: [Plan = plot (resources 1)], hand: [Cost = 24109]}
  p2: {play: [A = support (resources 2)]}
  steps:
    - p1: [play Cost, option 1]
  expect: {A: resources 1, p1: {resources: 1}}

- name: or goes to another card
  p1: {play: [Plan = plot], hand: [Cost = 24109]}
  p2: {play: [A = support (resources 2)]}
  steps:
    - p1: [play Cost, option 2]
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect: {Pawn1: resources 1}

- name: an opponent's card can be robbed, but no plot
  p1: {play: [Plan = plot (resources 1)], hand: [It = 24109]}
  p2: {play: [Hut = support (resources 2)]}
  steps:
    - p1: [play It, option 1]
  expect: {Hut: resources 1, Plan: resources 1, p1: {resources: 1}}
