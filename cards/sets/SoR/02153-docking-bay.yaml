- name: a support from hand or discard pile costs one less
  p1: {battlefield: Docking Bay, hand: [A = support cost 1, B = support cost 3, C = upgrade cost 1], discard: [D = support cost 2], resources: 1}
  steps:
    - p1: [claim, ability Docking Bay]
    - offers: [pick A, pick D]
    - p1: pick D
  expect:
    D: in play
    p1: {resources: 0}

- name: only the claimer's own affordable supports are offered
  turn: p2
  p1: {battlefield: It = 02153, discard: [Theirs = support cost 1]}
  p2: {hand: [Free = support cost 0, Dear = support cost 3, Hat = upgrade cost 1], discard: [Old = support cost 2], resources: 1}
  steps:
    - p2: [claim, ability It]
    - offers: [pick Free, pick Old]
    - p2: pick Free
  expect: {Free: in play, p2: {resources: 1}}
