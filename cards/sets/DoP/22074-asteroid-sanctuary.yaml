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

- name: a vehicle upgrade's die pays, and only your characters are healed
  p1: {play: [A = character (damage 1), C = character (damage 3)], hand: [It = 22074], pool: [vehicle upgrade 1RD]}
  p2: {play: [B = character (damage 2)], pool: [vehicle support 2RD]}
  steps:
    - p1: play It
    - offers: [pick A, pick C]
    - p1: pick A
  expect: {A: damage 0, p1: {pool: []}, next: p1 extra}
