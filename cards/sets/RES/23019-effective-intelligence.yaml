- name: the opponent gives up one of a pair
  p1: {hand: [Intel = 23019]}
  p2: {hand: [A = event cost 1, B = event cost 1, C = event cost 2]}
  steps:
    - p1: play Intel
    - offers: [pick A, pick B]
    - p2: pick B
  expect: {p2: {discard: [B]}, p1: {sees: [A, C]}}

- name: with no two costs alike the hand is only revealed
  p1: {hand: [It = 23019]}
  p2: {hand: [A = event cost 0, B = event cost 1]}
  steps:
    - p1: play It
  expect: {p2: {hand: 2}, p1: {sees: [A, B]}}

- name: two copies at no cost are a pair
  p1: {hand: [It = 23019]}
  p2: {hand: [2x 05160, B = event cost 1]}
  steps:
    - p1: play It
  expect: {p2: {hand: 2, discard: [Ice Storm]}}

- name: only the chosen opponent's hand is compared
  p1: {hand: [It = 23019]}
  p2: {hand: [A = event cost 2]}
  p3: {hand: [B = event cost 2, C = event cost 1, D = upgrade cost 1]}
  steps:
    - p1: [play It, pick p3]
    - offers: [pick C, pick D]
    - p3: pick D
  expect: {p3: {hand: [B, C]}}
