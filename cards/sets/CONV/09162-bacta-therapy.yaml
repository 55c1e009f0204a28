- name: upgrades heal and injuries go
  p1: {hand: [It = 09162], resources: 2, play: [A = character (damage 5), 2x W = upgrade (on A)]}
  p2: {play: [F = character, D = downgrade injury (on A), E = downgrade (on A)]}
  steps:
    - p1: [play It, pick A]
  expect:
    A: damage 3
    D: in discard
    E: on A
