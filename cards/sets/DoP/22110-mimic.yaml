- name: a shared subtype removes a die
  p1: {play: [A = character jedi, Tank = support vehicle], hand: [Mimic = 22110], resources: 1}
  p2: {pool: [vehicle 2RD, jedi 3MD, droid 1R]}
  steps:
    - p1: play Mimic
    - offers: [name jedi, name vehicle]
    - p1: name vehicle
  expect: {p2: {pool: [3MD, 1R]}, next: p1 extra}

- name: your downgrade on an opposing character lends its subtype, and an action follows
  p1: {play: [Hex = downgrade curse (on Foe)], hand: [Mimic = 22110], resources: 1}
  p2: {play: [Foe = character jedi], pool: [curse 2RD, jedi 3MD]}
  steps:
    - p1: play Mimic
  expect:
    p2: {pool: [3MD]}
    next: p1 extra
