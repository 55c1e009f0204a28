- name: only a bounty's bearer is hit
  p1: {play: [It = 09035, D = downgrade bounty (on F), E = downgrade (on G)]}
  p2: {play: [F = character, G = character]}
  steps:
    - p1: [activate It, yes]
  expect:
    F: damage 1
    G: damage 0

- name: he can hit himself for an opponent's bounty, but not the bearer of another downgrade
  p1: {play: [It = 09035, D = downgrade (on Pawn2)]}
  p2: {play: [Death Mark (on It)]}
  steps:
    - p1: [activate It, yes]
  expect: {It: damage 1, Pawn2: damage 0}
