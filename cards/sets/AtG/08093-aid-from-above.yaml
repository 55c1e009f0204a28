- name: cards and resources
  p1: {hand: [Aid From Above], resources: 2}
  steps:
    - p1: [play Aid From Above]
    - p2: [option 1, option 2]
  expect: {p1: {hand: 2, resources: 2}, next: p2}

- name: resources and actions
  p1: {hand: [Aid From Above], resources: 2}
  steps:
    - p1: [play Aid From Above]
    - p2: [option 2, option 3]
    - p1: [activate Pawn1]
  expect: {p1: {hand: 0}, next: p1 extra}

- name: cards and two actions
  p1: {hand: [It = 08093], resources: 2, play: [A = character, B = character, C = character]}
  steps:
    - p1: play It
    - p2: [option 1, option 3]
    - p1: [activate A, activate B]
  expect: {p1: {hand: 2, resources: 0}, next: p2}
