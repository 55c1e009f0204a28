- name: a two sends it to the deck
  p1: {play: [A = character, It = 02047], pool: [It 2R], deck: [E = event]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 2R]
  expect:
    p1: {resources: 2, deck: [It, E]}

- name: a raised one does not
  p1: {play: [A = character, It = 02047, "S = support; action: resolve one of you.pool increased by 1"], pool: [It 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use S]
  expect:
    p1: {resources: 2}
    It: in play
