- name: a character's damage die pays for a removal
  p1: {hand: [Outmaneuver], resources: 1, pool: [character 2ID, support 3ID, character 1R]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Outmaneuver, pick 3MD]
  expect: {Pawn2: damage 2, p2: {pool: []}, next: p1 extra}

- name: without one nothing is removed
  p1: {hand: [Outmaneuver], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: play Outmaneuver
  expect: {p2: {pool: 1}}

- name: a die whose cost cannot be paid removes nothing
  p1: {hand: [24100], resources: 1, pool: [character 3RD1, character +1RD]}
  p2: {pool: [2MD]}
  steps:
    - p1: play Outmaneuver
  expect: {p2: {pool: [2MD]}, p1: {pool: 2}, next: p1 extra}

- name: a die that may be resolved as damage can pay
  p1: {play: [Luke = 07056], hand: [24100], resources: 1, pool: [Luke 1Sh]}
  p2: {pool: [2MD]}
  steps:
    - p1: [play Outmaneuver, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: []}}
