- name: two vehicles worth four come out
  p1: {hand: [Hangar = 12085], resources: 6, deck: [A = support vehicle cost 3, B = support vehicle cost 2, C = support vehicle cost 1, D = support vehicle cost 5, E = support cost 1]}
  steps:
    - p1: play Hangar
    - offers: [done, pick A, pick B, pick C]
    - p1: pick A
    - offers: [done, pick C]
    - p1: [pick C, pick A]
  expect: {A: in play, C: in play, p1: {deck: 3}}

- name: two is the most, and a vehicle upgrade counts
  p1: {hand: [Hangar = 12085], resources: 6, deck: [A = upgrade vehicle cost 1, B = support vehicle cost 1, C = support vehicle cost 1]}
  steps:
    - p1: [play Hangar, pick A, pick B, pick A]
  expect: {A: on Pawn1, B: in play, p1: {deck: [C]}, next: p2}

- name: two copies of a unique vehicle do not both stay
  p1: {hand: [Hangar = 12085], resources: 6, deck: [2x A = unique support vehicle cost 1]}
  steps:
    - p1: [play Hangar, pick A, pick A, pick A, pick A]
  expect: {p1: {play: 3}}
