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

- name: it can return with no one to heal, and an opponent's copy does not count
  p1: {hand: [Undying Loyalty], discard: [Undying Loyalty], resources: 1}
  p2: {hand: [Undying Loyalty], resources: 1}
  steps:
    - p1: [play Undying Loyalty, yes]
    - p2: play Undying Loyalty
  expect: {p1: {deck: 11, resources: 0}, p2: {deck: 10, resources: 1}, next: p1}
