- name: discards a support within the value
  p1: {hand: [It = 11127], resources: 1, pool: [2RD, 3R], play: [A = character]}
  p2: {play: [B = character, S = support cost 2, T = support cost 3]}
  steps:
    - p1: [play It, option 1]
  expect:
    S: in discard
    T: in play
    p1: {pool: [3R]}

- name: or deals the value
  p1: {hand: [It = 11127], resources: 1, pool: [2RD], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, option 2]
  expect:
    B: damage 2

- name: with no damage die even a free support stays
  p1: {hand: [Hull Breach], resources: 1, pool: [2R]}
  p2: {play: [A = support cost 0], pool: [2RD]}
  steps:
    - p1: play Hull Breach
  expect: {A: in play, next: p2}
