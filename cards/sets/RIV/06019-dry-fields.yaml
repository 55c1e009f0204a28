- name: pays the poor
  p1: {play: [A = character], battlefield: It = 06019}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 1}
