- name: a die of each side is turned
  p1: {pool: [A = 2F], hand: [Alter], resources: 2}
  p2: {pool: [B = 3MD, C = 2R]}
  steps:
    - p1: [play Alter, pick A 2F, pick B 3MD, side 1RD, side 1Sh]
  expect:
    p1: {pool: [A 1RD]}
    p2: {pool: [B 1Sh, C 2R]}

- name: a die that opponents cannot turn is not offered, and one die is enough
  p1: {hand: [Alter], resources: 2, pool: [Mine = 2RD]}
  p2: {play: [B = character, 13008B], pool: [3MD]}
  steps:
    - p1: play Alter
    - offers: [pick Mine 2RD, done]
    - p1: [pick Mine 2RD, side 1R]
  expect: {p1: {pool: [Mine 1R]}, p2: {pool: [3MD]}}
