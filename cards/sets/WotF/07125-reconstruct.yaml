- name: your discarded support comes back
  p1: {discard: [A = support, B = upgrade], hand: [Reconstruct], resources: 9}
  p2: {discard: [C = support]}
  steps:
    - p1: play Reconstruct
  expect:
    p1: {hand: [A]}

- name: an opponent's support is no choice, and yours must be taken
  p1: {hand: [Reconstruct], resources: 1, discard: [Hut = support, Tank = support vehicle, Bike = upgrade vehicle]}
  p2: {discard: [Fort = support]}
  steps:
    - p1: play Reconstruct
    - offers: [pick Hut, pick Tank]
