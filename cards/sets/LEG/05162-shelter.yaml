- name: only indirect damage is removed
  p1: {hand: [Shelter], resources: 1}
  p2: {pool: [1MD, 2RD, 3ID]}
  steps:
    - p1: play Shelter
  expect:
    p2: {pool: [1MD, 2RD]}
