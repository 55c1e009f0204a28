- name: a card a head
  p1: {play: [A = character], hand: [It = 03079], resources: 5}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {hand: 2}
