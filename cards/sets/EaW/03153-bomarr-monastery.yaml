- name: a lone modifier
  p1: {pool: [+2R], play: [A = character], battlefield: It = 03153}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 2}
