- name: two dice of any symbols each gain one
  p1: {play: [Extra Firepower], pool: [1R, 2ID, 1F]}
  steps:
    - p1: [use Extra Firepower, resolve 1R, resolve 2ID]
  expect: {Extra Firepower: in aside, Pawn2: damage 3, p1: {resources: 2, pool: [1F]}, next: p2}

- name: a modifier as the second die gains one too
  p1: {play: [Extra Firepower], pool: [1R, +2R]}
  steps:
    - p1: [use Extra Firepower, resolve 1R, pick +2R]
  expect: {p1: {resources: 5}}
