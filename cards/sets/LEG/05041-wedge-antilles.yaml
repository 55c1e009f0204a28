- name: only his side's vehicle dice turn
  p1: {play: [Wedge Antilles], pool: [A = vehicle support 2F, B = vehicle upgrade 2R, support 3R]}
  p2: {pool: [vehicle support 3MD]}
  steps:
    - p1: use Wedge Antilles
    - offers: [pick A 2F, pick B 2R]
    - p1: [pick A 2F, side 1RD]
  expect:
    p1: {pool: [A 1RD, B 2R, 3R]}
