- name: an opposing die burns its owner
  p1: {play: [A = blue character, Pyro = 23013 (on A)], pool: [Pyro Sp]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  luck: [3RD]
  steps:
    - p1: [resolve Pyro Sp, pick B 1R]
  expect: {B: damage 3, p2: {pool: []}}

- name: a modifier is removed
  p1: {play: [A = blue character, Pyro = 23013 (on A)], pool: [Pyro Sp]}
  p2: {play: [B = character die +2RD 1RD 1MD 1Sh 1R -], pool: [B 1R]}
  luck: [+2RD]
  steps:
    - p1: [resolve Pyro Sp, pick B 1R]
  expect: {B: damage 0, p2: {pool: []}}

- name: only a Blue character takes it
  p1: {play: [A = blue character, B = red character], hand: [Pyro = 23013], resources: 3}
  steps:
    - p1: play Pyro
  expect: {Pyro: on A}

- name: a die whose cost cannot be paid is removed
  p1: {play: [A = blue character, Pyrokinesis (on A)], pool: [Pyrokinesis Sp]}
  p2: {play: [B = character die 3MD1 3MD1 3MD1 3MD1 3MD1 3MD1], pool: [B 3MD1], resources: 2}
  steps:
    - p1: [resolve Pyrokinesis Sp, pick B 3MD1]
  expect: {B: damage 0, p2: {pool: [], resources: 2}}

- name: a blank deals nothing and leaves the pool
  p1: {play: [A = blue character, Pyrokinesis (on A)], pool: [Pyrokinesis Sp]}
  p2: {play: [B = character die 1MD 2MD 1F 1Sh 1R -], pool: [B 1R]}
  luck: ["-"]
  steps:
    - p1: [resolve Pyrokinesis Sp, pick B 1R]
  expect: {B: damage 0, p2: {pool: []}}
