- name: the die resolves and stays
  p1: {play: [A = character, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -], hand: [Pride = 12096], resources: 1, pool: [Ship 1R, 2R]}
  steps:
    - p1: play Pride
  expect: {p1: {resources: 1, pool: 2}}

- name: two vehicles forbid it
  p1: {play: [A = character, 2x Ship = support vehicle], hand: [Pride = 12096], resources: 1}
  steps:
    - lacks: [play Pride]
