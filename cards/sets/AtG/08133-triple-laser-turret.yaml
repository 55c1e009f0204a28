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
