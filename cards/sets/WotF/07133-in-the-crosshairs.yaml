- name: any dice of one symbol go
  p1: {pool: [1RD], hand: [In The Crosshairs], resources: 9}
  p2: {pool: [2RD, +3RD, 2MD]}
  steps:
    - p1: [play In The Crosshairs, name ranged]
    - offers: [pick 1RD, pick 2RD, pick +3RD, done]
    - p1: [pick 2RD, pick +3RD]
  expect:
    p2: {pool: [2MD]}
    next: p1 extra
