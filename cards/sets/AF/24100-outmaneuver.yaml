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
