- name: a second die matches the first
  p1: {pool: [2Sh], hand: [Recon], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Recon, pick 2Sh]
  expect: {p2: {pool: [1Sh]}}
