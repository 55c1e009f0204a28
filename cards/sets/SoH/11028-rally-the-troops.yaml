- name: two dice of the subtype resolve
  p1: {hand: [Rally = 11028], pool: [character trooper 2R, character trooper 2ID, 3R]}
  steps:
    - p1: [play Rally, name trooper, option 2, resolve 2R]
  expect: {p1: {resources: 2, pool: [3R]}, Pawn2: damage 2}

- name: or anyone's are rerolled
  luck: [1R]
  p1: {hand: [Rally = 11028]}
  p2: {pool: [character trooper 2RD, 3RD]}
  steps:
    - p1: [play Rally, name trooper, option 1, pick 2RD]
  expect: {p2: {pool: [1R, 3RD]}}

- name: a modifier of the subtype is the second die, and a third die stays
  p1: {hand: [Rally = 11028], pool: [character trooper 2ID, support trooper +1ID, character trooper 1R, +3ID]}
  steps:
    - p1: [play Rally, name trooper, option 2, resolve 2ID, pick +1ID]
  expect: {Pawn2: damage 3, p1: {pool: [1R, +3ID]}, next: p2}
