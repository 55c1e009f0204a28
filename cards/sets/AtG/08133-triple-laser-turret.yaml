- name: its die protects the host's
  turn: p2
  p1: {play: [V = support vehicle die 1RD 2MD 1F 1Sh 1R -, Triple Laser Turret (on V)], pool: [V 1R, Triple Laser Turret 2RD]}
  p2: {hand: ["K = event cost 0; play: remove dice support"]}
  steps:
    - p2: [play K]
  expect: {p1: {pool: 2}}

- name: not from outside the pool
  turn: p2
  p1: {play: [V = support vehicle die 1RD 2MD 1F 1Sh 1R -, Triple Laser Turret (on V)], pool: [V 1R]}
  p2: {hand: ["K = event cost 0; play: remove dice support"]}
  steps:
    - p2: [play K]
  expect: {p1: {pool: 0}}

- name: it goes on a vehicle support
  p1: {play: [V = support vehicle, S = support], hand: [Triple Laser Turret], resources: 2}
  steps:
    - p1: [play Triple Laser Turret]
  expect: {Triple Laser Turret: on V}

- name: removing everything at once spares only the host's die
  turn: p2
  p1: {play: [S = support vehicle die 2RD 1R 1R 1R 1R -, It = 08133 (on S), M = upgrade mod die 1RD 1R 1R 1R 1R - (on S)], pool: [S 2RD, It 2ID, M 1RD]}
  p2: {hand: ["K = event cost 0; play: remove dice"]}
  steps:
    - p2: play K
  expect: {p1: {pool: [S 2RD]}}

- name: taken onto a character by Magna-Glove, it has no support to protect
  p1: {play: [A = character scavenger die 2RD 1R 1R 1R 1R -, Glove = 12145 (on A)], pool: [A 2RD, Glove Sp1], resources: 3}
  p2: {play: [S = support vehicle, It = 08133 (on S)], hand: ["K = event cost 0; play: remove dice character"]}
  luck: [It 1Sh]
  steps:
    - p1: resolve Glove Sp1
    - p2: play K
  expect: {It: on A, p1: {pool: [It 1Sh]}}
