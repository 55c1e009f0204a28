- name: a life for two dice
  p1: {hand: [It = 09079], resources: 0, play: [A = character, B = character]}
  p2: {pool: [1MD, 2ID, 1R]}
  steps:
    - p1: [play It, pick A]
    - offers: [done, pick 1MD, pick 2ID]
    - p1: [pick 1MD, pick 2ID]
  expect:
    A: defeated
    p2: {pool: [1R]}
