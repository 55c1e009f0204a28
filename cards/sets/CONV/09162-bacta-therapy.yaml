- name: upgrades heal and injuries go
  p1: {hand: [It = 09162], resources: 2, play: [A = character (damage 5), 2x W = upgrade (on A)]}
  p2: {play: [F = character, D = downgrade injury (on A), E = downgrade (on A)]}
  steps:
    - p1: [play It, pick A]
  expect:
    A: damage 3
    D: in discard
    E: on A

- name: an injury goes from a character with no upgrades, and a bounty stays
  p1: {play: [A = character (damage 3)], hand: [Bacta Therapy], resources: 2}
  p2: {play: [Cut = downgrade injury (on A), Burn = downgrade injury (on A), Price = downgrade bounty (on A)]}
  steps:
    - p1: [play Bacta Therapy, pick A]
  expect: {A: damage 3, Price: in play, p2: {discard: [Cut, Burn]}}
