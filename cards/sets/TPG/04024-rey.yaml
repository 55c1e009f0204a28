- name: shielded, she may deal one
  p1: {play: [Rey (shields 1)]}
  steps:
    - p1: [activate Rey, yes, pick Pawn2]
  expect:
    Pawn2: damage 1
    Rey: shields 1

- name: unshielded, she may not
  p1: {play: [Rey]}
  steps:
    - p1: activate Rey
  expect:
    next: p2
