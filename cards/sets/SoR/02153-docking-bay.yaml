- name: a support from hand or discard pile costs one less
  p1: {battlefield: Docking Bay, hand: [A = support cost 1, B = support cost 3, C = upgrade cost 1], discard: [D = support cost 2], resources: 1}
  steps:
    - p1: [claim, ability Docking Bay]
    - offers: [pick A, pick D]
    - p1: pick D
  expect:
    D: in play
    p1: {resources: 0}
