- name: three symbols resolve, each once
  p1: {hand: [Plan Ahead], pool: [red 1R, red 2R, red 2ID, red 1Dr, blue 1Sh]}
  p2: {resources: 1}
  steps:
    - p1: [play Plan Ahead, pick 2R]
    - offers: [pick 2ID, pick 1Dr, done]
    - p1: pick 2ID
    - offers: [resolve 1Dr, done]
    - p1: resolve 1Dr
  expect: {Pawn2: damage 2, p1: {resources: 2, pool: [1R, 1Sh]}, p2: {resources: 0}}
