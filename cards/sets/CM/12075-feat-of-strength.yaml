- name: ten health removes one
  p1: {hand: [Feat = 12075], resources: 1}
  p2: {pool: [2RD, 2ID, 1R]}
  steps:
    - p1: play Feat
    - offers: [pick 2RD, pick 2ID]
    - p1: pick 2RD
  expect: {p2: {pool: 2}, next: p2}

- name: fifteen removes two
  p1: {play: [A = character health 15 (damage 9)], hand: [Feat = 12075], resources: 1}
  p2: {pool: [2RD, 2ID, 1R]}
  steps:
    - p1: [play Feat, pick 2RD, pick 2ID]
  expect: {p2: {pool: [1R]}}

- name: nine removes none
  p1: {play: [A = character health 9], hand: [Feat = 12075], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Feat
  expect: {p2: {pool: 1}}

- name: damage does not lower health, and an upgrade raises it
  p1: {play: [A = character health 9 (damage 5), "Vest = upgrade; ongoing: host gets +1 health (on A)"], hand: [Feat = 12075], resources: 1}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: play Feat
  expect: {p2: {pool: [1R]}}
