- name: your discarded support comes back
  p1: {discard: [A = support, B = upgrade], hand: [Reconstruct], resources: 9}
  p2: {discard: [C = support]}
  steps:
    - p1: play Reconstruct
  expect:
    p1: {hand: [A]}
