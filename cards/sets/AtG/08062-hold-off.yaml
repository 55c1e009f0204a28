- name: it removes melee
  p1: {pool: [1Sh], hand: [Hold Off]}
  p2: {pool: [2MD, 2RD]}
  steps:
    - p1: [play Hold Off, option 1]
  expect: {p2: {pool: [2RD]}}

- name: or shields
  p1: {pool: [1Sh], hand: [Hold Off]}
  p2: {pool: [2MD]}
  steps:
    - p1: [play Hold Off, option 2, pick Pawn1]
  expect: {Pawn1: shields 1}

- name: your own shield is required
  p1: {pool: [1R], hand: [Hold Off]}
  p2: {pool: [1Sh]}
  steps:
    - lacks: [play Hold Off]

- name: a shield modifier meets the restriction
  p1: {hand: [Hold Off], pool: [+1Sh]}
  p2: {pool: [+2MD, 2RD]}
  steps:
    - p1: [play Hold Off, option 1]
  expect: {p2: {pool: [2RD]}}
