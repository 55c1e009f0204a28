- name: the vehicle's die hits every foe
  p1: {play: [Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], hand: [Missiles = 23115], resources: 1, pool: [Tank -, 1R]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: play Missiles
    - p2: pass
    - p1: use Missiles
  expect: {B: damage 1, C: damage 1, p1: {pool: [1R]}}
