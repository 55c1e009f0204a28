- name: two off a vehicle
  p1: {hand: [V = support vehicle cost 3], resources: 2, play: [A = character, It = 03096]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, yes]
  expect:
    V: in play
    p1: {resources: 1}
    It: exhausted

- name: one off the rest
  p1: {hand: [V = support cost 3], resources: 2, play: [A = character, It = 03096]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, yes]
  expect:
    p1: {resources: 0}
