- name: any die goes
  p1: {pool: [1R], hand: [Subjugate], resources: 2}
  p2: {pool: [2R]}
  steps:
    - p1: [play Subjugate]
    - offers: [pick 1R, pick 2R]
    - p1: [pick 2R]
  expect: {p2: {pool: 0}}
