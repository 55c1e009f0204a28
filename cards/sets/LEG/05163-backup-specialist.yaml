- name: two of your dice are rerolled
  p1: {play: [Backup Specialist], pool: [A = 2F, B = 2R, C = 3R]}
  p2: {pool: [3MD]}
  luck: [A 1Sh, B 1RD]
  steps:
    - p1: use Backup Specialist
    - offers: [pick A 2F, pick B 2R, pick C 3R, done]
    - p1: [pick A 2F, pick B 2R]
  expect:
    Backup Specialist: exhausted
    p1: {pool: [A 1Sh, B 1RD, C 3R]}

- name: one die is enough, and an opponent's is not offered
  p1: {play: [It = 05163], pool: [A = 2F, B = 2Dc]}
  p2: {pool: [C = 2RD]}
  luck: [A 1R]
  steps:
    - p1: use It
    - offers: [pick A 2F, pick B 2Dc, done]
    - p1: [pick A 2F, done]
  expect: {p1: {pool: [A 1R, B 2Dc]}}
