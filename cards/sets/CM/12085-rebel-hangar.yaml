- name: two vehicles worth four come out
  p1: {hand: [Hangar = 12085], resources: 6, deck: [A = support vehicle cost 3, B = support vehicle cost 2, C = support vehicle cost 1, D = support vehicle cost 5, E = support cost 1]}
  steps:
    - p1: play Hangar
    - offers: [done, pick A, pick B, pick C]
    - p1: pick A
    - offers: [done, pick C]
    - p1: [pick C, pick A]
  expect: {A: in play, C: in play, p1: {deck: 3}}
