- name: only a bounty's bearer is hit
  p1: {play: [It = 09035, D = downgrade bounty (on F), E = downgrade (on G)]}
  p2: {play: [F = character, G = character]}
  steps:
    - p1: [activate It, yes]
  expect:
    F: damage 1
    G: damage 0
