- name: only his side's vehicle dice turn
  p1: {play: [Wedge Antilles], pool: [A = vehicle support 2F, B = vehicle upgrade 2R, support 3R]}
  p2: {pool: [vehicle support 3MD]}
  steps:
    - p1: use Wedge Antilles
    - offers: [pick A 2F, pick B 2R]
    - p1: [pick A 2F, side 1RD]
  expect:
    p1: {pool: [A 1RD, B 2R, 3R]}

- name: a vehicle upgrade's die must turn to another side
  p1: {play: [05041, Bike = upgrade vehicle die 1RD 2RD 3RD 1Sh 1R - (on Wedge Antilles)], pool: [Bike 1RD]}
  steps:
    - p1: use Wedge Antilles
    - has: [side 3RD, side -]
    - lacks: [side 1RD]
