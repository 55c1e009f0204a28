- name: up to three cards leave one discard pile
  p1: {hand: [Extract], resources: 0, discard: [Mine = event]}
  p2: {discard: [A = event, B = event, C = event, D = event]}
  steps:
    - p1: [play Extract, pick p2]
    - offers: [pick A, pick B, pick C, pick D, done]
    - p1: [pick A, pick B, pick C]
  expect: {p2: {aside: [A, B, C], discard: [D]}}

- name: it can clear your own pile, but is not yet in it
  p1: {hand: [It = 07146], discard: [A = event]}
  steps:
    - p1: [play It, pick p1]
    - offers: [pick A, done]

- name: the cards all come from one pile
  p1: {hand: [It = 07146], discard: [A = event]}
  p2: {discard: [B = event, C = support]}
  steps:
    - p1: [play It, pick p2, pick B]
    - offers: [pick C, done]
    - p1: done
  expect: {p2: {aside: [B], discard: [C]}}
