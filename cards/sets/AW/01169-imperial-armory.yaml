- name: plays an upgrade for one less, and its Ambush is wasted
  p1: {battlefield: Imperial Armory, resources: 2, hand: [A = upgrade cost 2; Ambush, B = upgrade cost 3, C = upgrade cost 4, D = support cost 1]}
  steps:
    - p1: [claim, ability Imperial Armory]
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: on Pawn1
    p1: {resources: 1}
    next: p2

- name: its discount adds to that of a replaced upgrade
  p1: {battlefield: Imperial Armory, play: [A = character, Old = upgrade cost 2 (on A)], hand: [New = upgrade cost 3]}
  steps:
    - p1: [claim, ability Imperial Armory]
  expect: {New: on A, Old: in discard, p1: {resources: 0}}
