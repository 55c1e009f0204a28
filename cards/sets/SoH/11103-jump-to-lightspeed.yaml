- name: a vehicle ends the phase
  p1: {hand: [It = 11103], resources: 3, play: [A = character, Tank = support vehicle]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    round: 2
    It: in aside

- name: without one it is only set aside
  p1: {hand: [It = 11103], resources: 3, play: [A = character]}
  p2: {play: [B = character, Tank = support vehicle]}
  steps:
    - p1: [play It]
  expect:
    round: 1
    It: in aside

- name: a vehicle upgrade or an opponent's vehicle will not do
  p1: {play: [Bike = upgrade vehicle (on Pawn1)], hand: [It = 11103], resources: 3}
  p2: {play: [Tank = support vehicle]}
  steps:
    - p1: play It
  expect: {round: 1, p1: {aside: [It]}}
