- name: hits everyone
  p1: {pool: [yellow 2R, 3MD], play: [A = character], hand: [It = 03078], resources: 5}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It]
  expect:
    B: damage 2
    C: damage 2
    p1: {pool: [3MD]}

- name: X is the value that the die showed, and only one opponent is hit
  p1: {play: [A = character, "Rig = yellow support die XRD 1R 1R 1R - -; x count you.pool"], hand: [Anarchy], pool: [Rig XRD, blue 1R], resources: 3}
  p2: {play: [B = character, C = character]}
  p3: {play: [D = character]}
  steps:
    - p1: [play Anarchy, pick p2]
  expect: {B: damage 2, C: damage 2, D: damage 0}
