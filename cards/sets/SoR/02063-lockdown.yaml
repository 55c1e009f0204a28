- name: two Red characters take it
  p1: {hand: [It = 02063], play: [A = character, 2x X = red character]}
  p2: {battlefield: F = battlefield, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    battlefield: p1
    next: p1 extra

- name: one does not
  p1: {hand: [It = 02063], play: [A = character, X = red character]}
  p2: {battlefield: F = battlefield, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    battlefield: p2
