- name: the opponent gives up one of a pair
  p1: {hand: [Intel = 23019]}
  p2: {hand: [A = event cost 1, B = event cost 1, C = event cost 2]}
  steps:
    - p1: play Intel
    - offers: [pick A, pick B]
    - p2: pick B
  expect: {p2: {discard: [B]}, p1: {sees: [A, C]}}
