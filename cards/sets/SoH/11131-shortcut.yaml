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

- name: a vehicle upgrade will do, and any player's battlefield may come in
  p1: {hand: [It = 11131], resources: 1, play: [A = character, Bike = upgrade vehicle (on A)], battlefield: Old = battlefield}
  p2: {aside: [New = battlefield]}
  p3: {aside: [Far = battlefield]}
  steps:
    - p1: play It
    - offers: [pick New, pick Far]
    - p1: pick Far
  expect: {Far: in play, battlefield: p1, p1: {aside: [Old]}}
