- name: five resources cost you the rest of the round
  p1: {pool: [1R], hand: [Closing the Deal], resources: 9}
  p2: {pool: [1R, 1Dr, 1Sh]}
  steps:
    - p1: play Closing the Deal
    - p2: resolve 1R
    - p2: resolve 1Dr
  expect:
    p1: {resources: 10, pool: 1}
    next: p2
