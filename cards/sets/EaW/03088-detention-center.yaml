- name: the victim breaks out
  p1: {play: [A = character, It = 03088]}
  p2: {pool: [character 2RD, character 3MD, 1R], play: [B = character]}
  steps:
    - p1: [use It, pick 2RD]
    - p2: [yes]
  expect:
    It: in discard
    p2: {pool: [1R]}
