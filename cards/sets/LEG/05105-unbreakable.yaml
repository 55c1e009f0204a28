- name: your team's shields set the limit
  p1: {play: [A = character (shields 1), B = character (shields 1)], hand: [Unbreakable], resources: 1, pool: [1R]}
  p2: {play: [C = character (shields 3)], pool: [2RD, 3RD]}
  steps:
    - p1: play Unbreakable
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect:
    p2: {pool: [3RD]}

- name: with no shields a zero still goes
  source: its clarification
  p1: {hand: [Unbreakable], resources: 1}
  p2: {pool: [1RD, "-"]}
  steps:
    - p1: play Unbreakable
  expect:
    p2: {pool: [1RD]}

- name: an opponent's shields do not count, and a modifier or your own die can go
  p1: {play: [A = character (shields 1)], hand: [Unbreakable], resources: 1, pool: [1R]}
  p2: {play: [B = character (shields 3)], pool: [+1MD, 2RD]}
  steps:
    - p1: play Unbreakable
    - offers: [pick 1R, pick +1MD]
