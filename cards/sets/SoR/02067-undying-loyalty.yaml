- name: heals a Red character
  p1: {hand: [It = 02067], resources: 1, play: [A = character, X = red character (damage 2)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    X: damage 1
    It: in discard

- name: a copy lets it return
  p1: {hand: [It = 02067], resources: 1, discard: [Old = 02067], deck: [E = event], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, "yes"]
  expect:
    p1: {resources: 0, deck: [It, E]}
