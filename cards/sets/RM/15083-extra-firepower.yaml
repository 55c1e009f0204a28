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

- name: a special gains nothing, and a die's cost is still paid
  p1: {play: [Extra Firepower, "Hut = support die Sp Sp Sp Sp Sp Sp; special: gain die.value + 1 resources"], pool: [Hut Sp, 2ID1]}
  steps:
    - p1: use Extra Firepower
    - lacks: [resolve 2ID1]
    - p1: [resolve Hut Sp, resolve 2ID1]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: []}}

- name: the reprint raises a focus, and then the die that it turned
  p1: {play: [Plan = 20305], pool: [A = 1F, B = 2MD, C = 3MD]}
  steps:
    - p1: [use Plan, resolve A 1F, pick B 2MD, side 1R, pick C 3MD, side 1Sh, resolve B 1R]
  expect: {Plan: in aside, p1: {resources: 2, pool: 1}, next: p2}
