- name: trades up to another support
  p1: {play: [A = character, It = 02058], resources: 1, hand: [S = support cost 4, U = upgrade cost 0]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    S: in play
    It: in discard
    p1: {resources: 0}
