- name: a vehicle die heals two
  p1: {hand: [Asteroid Sanctuary], resources: 0, play: [Ace = character (damage 3)], pool: [support vehicle 1R, support 2R]}
  steps:
    - p1: play Asteroid Sanctuary
  expect:
    Ace: damage 1
    p1: {pool: [2R]}
    next: p1 extra

- name: without one nothing heals
  p1: {hand: [Asteroid Sanctuary], resources: 0, play: [Ace = character (damage 3)]}
  steps:
    - p1: play Asteroid Sanctuary
  expect:
    Ace: damage 3
