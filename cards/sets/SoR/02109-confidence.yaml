- name: they resolve the die that you pick
  p1: {hand: [It = 02109], play: [A = character]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD]
    - p2: [pick A]
  expect:
    A: damage 2
    p2: {pool: [1R]}

- name: a side that they cannot pay for stays
  p1: {hand: [It = 02109], play: [A = character]}
  p2: {pool: [3RD1], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [3RD1]}

- name: they pay the side's cost, and their disrupt hits you
  p1: {hand: [It = 02109], resources: 3}
  p2: {pool: [2Dr1], resources: 2}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p2: {resources: 1, pool: []}}

- name: a special that they are made to resolve works for them
  p1: {hand: [It = 02109]}
  p2: {play: [B = blue character, Speed = 02055 (on B)], pool: [Speed Sp]}
  steps:
    - p1: play It
  expect: {p2: {pool: []}, next: p2 extra}
