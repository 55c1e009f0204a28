- name: the victim chooses
  p1: {resources: 1, play: [A = character, It = 06018]}
  p2: {hand: [E = event, F = event], play: [B = character]}
  steps:
    - p1: [use It]
    - p2: [pick F]
  expect:
    F: in discard
    It: exhausted
    p1: {resources: 0}
