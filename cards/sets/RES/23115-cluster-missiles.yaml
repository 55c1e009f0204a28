- name: the vehicle's die hits every foe
  p1: {play: [Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], hand: [Missiles = 23115], resources: 1, pool: [Tank -, 1R]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: play Missiles
    - p2: pass
    - p1: use Missiles
  expect: {B: damage 1, C: damage 1, p1: {pool: [1R]}}

- name: a mod's die pays, and with none left there is no action
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, V = support vehicle, C = 23115 (on V), M = upgrade mod die 1MD 1R 1R 1R 1R - (on V)], pool: [M -, A 1R]}
  p2: {play: [B = character, D = character (shields 1)]}
  steps:
    - p1: use C
    - p2: pass
    - lacks: [use C]
  expect: {B: damage 1, D: damage 0 shields 0, p1: {pool: [A 1R]}}

- name: taken onto a character by Magna-Glove, it has no vehicle to pay with
  p1: {play: [A = character die 2RD 1R 1R 1R 1R -, Glove = 12145 (on A)], pool: [A 2RD, Glove Sp1], resources: 3}
  p2: {play: [S = support vehicle, It = 23115 (on S)]}
  steps:
    - p1: resolve Glove Sp1
    - p2: pass
    - lacks: [use It]
  expect: {It: on A}
