- name: each shield may take a die with it
  p1: {hand: [Burst Of Lightning], resources: 9}
  p2: {play: [A = character (shields 2)], pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [play Burst Of Lightning, pick 1RD, pick 2RD]
  expect:
    A: shields 0
    p2: {pool: [3RD]}
    next: p2

- name: only a character with shields can be chosen
  p1: {hand: [It = 08005], resources: 3}
  p2: {play: [A = character (shields 1), B = character (shields 2), C = character]}
  steps:
    - p1: play It
    - offers: [pick A, pick B]

- name: your own shields will do, and so will dice of both players
  p1: {play: [A = character (shields 3)], hand: [It = 08005], resources: 3, pool: [1R]}
  p2: {play: [B = character (shields 1)], pool: [2RD, 3MD]}
  steps:
    - p1: [play It, pick A, pick 1R, pick 2RD, done]
  expect: {A: shields 0, B: shields 1, p1: {pool: 0}, p2: {pool: [3MD]}}
