- name: it goes on a vehicle and may roll in
  p1: {hand: [Dorsal Turret], resources: 1, play: [Jet = vehicle support, Tank = vehicle support, Base = support]}
  luck: [2ID]
  steps:
    - p1: play Dorsal Turret
    - offers: [pick Jet, pick Tank]
    - p1: [pick Jet, yes]
  expect: {p1: {pool: [Dorsal Turret 2ID]}}

- name: it rolls in on an exhausted vehicle
  p1: {play: [V = support vehicle die 1MD 2RD 2ID 1Sh 1R - (exhausted)], hand: [Dorsal Turret], resources: 1}
  luck: [Dorsal Turret 2ID]
  steps:
    - p1: [play Dorsal Turret, yes]
  expect: {p1: {pool: [Dorsal Turret 2ID]}}

- name: a die already in the pool is not rolled again
  p1: {play: ["V = support vehicle die 1MD 2RD 2ID 1Sh 1R -; after any card upgrade is played: activate self"], hand: [Dorsal Turret], resources: 1}
  luck: [Dorsal Turret 2ID]
  steps:
    - p1: [play Dorsal Turret, ability V]
  expect: {next: p2, p1: {pool: 2}}

- name: with two dice it rolls only one
  p1: {play: [A = vehicle support, "Forge = support; after any card upgrade is played by you: promote that"], hand: [It = 08131], resources: 4}
  steps:
    - p1: [play It, ability Forge, "yes"]
  expect: {It: dice 2, p1: {pool: 1}}
