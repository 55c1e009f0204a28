- name: only indirect damage is removed
  p1: {hand: [Shelter], resources: 1}
  p2: {pool: [1MD, 2RD, 3ID]}
  steps:
    - p1: play Shelter
  expect:
    p2: {pool: [1MD, 2RD]}

- name: your own modifier can be removed, but not a blank that could resolve as indirect damage
  p1: {hand: [Shelter], resources: 1, pool: [+2ID]}
  p2: {play: [B = character trooper die 1MD 2RD 1F 1Sh 1R -, Advanced Training], pool: [B -]}
  steps:
    - p1: play Shelter
  expect: {p1: {pool: []}, p2: {pool: [B -]}}
