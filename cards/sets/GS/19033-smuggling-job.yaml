- name: a vehicle support's die gives its value in resources, after its own cost
  p1:
    play: [Rogue = yellow character]
    hand: [Smuggling Job]
    resources: 2
    pool: [A = support vehicle 4RD1, B = support vehicle 2Sh, support vehicle +2RD, upgrade vehicle 3RD, support 3MD]
  steps:
    - p1: play Smuggling Job
    - offers: [resolve A 4RD1 as resource, resolve B 2Sh as resource]
    - p1: resolve A 4RD1 as resource
  expect:
    p1: {resources: 4, pool: 4}
    Pawn2: damage 0

- name: it needs a yellow character
  p1: {play: [Skiff = yellow support], hand: [Smuggling Job], resources: 1, pool: [support vehicle 3RD]}
  steps:
    - p1: play Smuggling Job
  expect:
    p1: {resources: 0, pool: [3RD]}

- name: a modifier still cannot be resolved alone
  p1: {play: [Rogue = yellow character, Jet = support vehicle die 1RD 2RD +2RD 1Sh 1R -], pool: [Jet +2RD], hand: [Smuggling Job], resources: 1}
  steps:
    - p1: play Smuggling Job
  expect:
    p1: {pool: [Jet +2RD], resources: 0}
    next: p2

- name: a vehicle upgrade's die and a mod's die do not qualify
  p1:
    play: [A = yellow character, Bike = upgrade vehicle die 3RD 1R 1R 1R 1R - (on A), Jet = support vehicle die 2Sh 1R 1R 1R 1R -, Mod = upgrade mod die 4RD 1R 1R 1R 1R - (on Jet)]
    pool: [Bike 3RD, Jet 2Sh, Mod 4RD]
    hand: [Smuggling Job]
    resources: 1
  steps:
    - p1: play Smuggling Job
  expect: {A: shields 0, p1: {resources: 2, pool: [Bike 3RD, Mod 4RD]}}
