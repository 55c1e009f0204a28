- name: a trap comes from hand or discard pile
  p1: {play: [A = character, It = 11097], hand: [T = downgrade trap cost 1, N = downgrade cost 0], discard: [U = downgrade trap cost 1], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: [activate It, "yes"]
    - offers: [pick T, pick U]
    - p1: [pick U]
  expect:
    U: on B
    p1: {resources: 0}
