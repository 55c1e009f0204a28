- name: mills one card for each die given up
  p1: {hand: [Patience], resources: 1, pool: [3RD, 1R, 1Sh]}
  p2: {deck: [A = event cost 1, B = event cost 1, C = event cost 1], pool: [2MD]}
  steps:
    - p1: play Patience
    - offers: [done, pick 3RD, pick 1R, pick 1Sh]
    - p1: [pick 3RD, pick 1R, done]
  expect:
    p2: {deck: [C], discard: [A, B]}
    p1: {pool: [1Sh], deck: 10}
