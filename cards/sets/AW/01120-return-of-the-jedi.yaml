- name: takes back a blue event, but not itself
  p1: {hand: [Return of the Jedi], resources: 1, discard: [A = blue event cost 1, B = blue event cost 2, C = red event cost 1, D = blue upgrade cost 1]}
  p2: {discard: [E = blue event cost 1]}
  steps:
    - p1: play Return of the Jedi
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    p1: {hand: [B]}

- name: it can take another copy, but nothing from an opponent's pile
  p1: {hand: [It = 01120], discard: [Twin = 01120, Saber = blue upgrade], resources: 1}
  p2: {discard: [Theirs = blue event]}
  steps:
    - p1: play It
  expect: {Twin: in hand, It: in discard, Theirs: in discard}
