- name: only your first of the round pays
  p1: {battlefield: It = 11159, hand: [N = downgrade cost 0, M = downgrade cost 0], play: [A = character]}
  p2: {hand: [O = downgrade cost 0], play: [B = character]}
  steps:
    - p1: [play N, "yes"]
    - p2: [play O]
    - p1: [play M]
  expect:
    p1: {resources: 1}
    p2: {resources: 0}
    next: p2
