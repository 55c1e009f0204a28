- name: a vehicle changes the ground
  p1: {hand: [It = 11131], resources: 1, play: [A = character, T = support vehicle], aside: [New = battlefield]}
  p2: {battlefield: Old = battlefield, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    New: in play
    Old: in aside
    battlefield: p2

- name: nothing without one
  p1: {hand: [It = 11131], resources: 1, aside: [New = battlefield], play: [A = character]}
  p2: {battlefield: Old = battlefield, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    Old: in play
