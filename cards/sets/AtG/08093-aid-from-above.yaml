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
