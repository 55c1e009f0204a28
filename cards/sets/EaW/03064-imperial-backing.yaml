- name: a discount a head
  p1: {play: [A = character, C = character], hand: [It = 03064, S = support cost 3], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    S: in play
    p1: {resources: 2}
    next: p1 extra

- name: a defeated character gives no discount, and two Ambushes give two actions
  p1: {play: [A = character, B = character], defeated: [C = character], hand: [It = 03064, Van = support cost 3; Ambush], resources: 3}
  steps:
    - p1: [play It, activate A, activate B]
  expect: {Van: in play, p1: {resources: 0}, next: p2}
