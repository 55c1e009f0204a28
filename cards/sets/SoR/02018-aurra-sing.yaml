- name: a card adds one
  p1: {play: [A = character, It = 02018], pool: [It 1R], hand: [E = event]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 1R, "yes"]
  expect:
    p1: {resources: 2, discard: [E]}
