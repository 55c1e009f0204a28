- name: paying keeps it
  p1: {play: [A = character, It = 11105], pool: [It Sp1], resources: 4}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp1, "yes"]
  expect:
    p1: {resources: 0, play: [A, It, Ewok Warrior]}

- name: not paying discards it
  p1: {play: [A = character, It = 11105], pool: [It Sp1], resources: 4}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp1, "no"]
  expect:
    p1: {resources: 3, play: [A, Ewok Warrior]}

- name: two resources cannot keep it, and are not spent
  p1: {play: [A = character, It = 11105], pool: [It Sp1], resources: 3}
  p2: {play: [B = character]}
  steps:
    - p1: resolve It Sp1
  expect:
    p1: {resources: 2, play: [A, Ewok Warrior]}
    next: p2

- name: the new warrior can be activated at once
  p1: {play: [A = character, It = 11105], pool: [It Sp1], resources: 1}
  steps:
    - p1: resolve It Sp1
    - p2: pass
    - p1: [activate Ewok Warrior, "yes"]
  expect: {Pawn2: damage 1}
