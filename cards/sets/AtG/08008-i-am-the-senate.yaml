- name: each of your dice may remove one of its value
  p1: {pool: [2R, 3R], hand: [I Am The Senate], resources: 9}
  p2: {pool: [2RD, 3RD, 1RD]}
  steps:
    - p1: play I Am The Senate
    - offers: [pick 2R, pick 3R, pick 2RD, pick 3RD, done]
    - p1: pick 2RD
    - offers: [pick 3R, pick 3RD, done]
    - p1: done
  expect:
    p2: {pool: [3RD, 1RD]}

- name: two characters bar it
  p1: {play: [A = character, B = character], hand: [I Am The Senate], resources: 1, pool: [1R]}
  steps:
    - lacks: [play I Am The Senate]

- name: the dice go together, so one that another protects stays
  p1: {pool: [1R, 2R], hand: [I Am The Senate], resources: 1}
  p2: {play: [TIE Pilot], pool: [TIE Pilot 1F, 2RD]}
  steps:
    - p1: [play I Am The Senate, pick TIE Pilot 1F]
    - lacks: [pick 2RD]

- name: a blank matches a special, and two dice of one value remove two
  p1: {pool: ["-", X = 2R, Y = 2Sh], hand: [I Am The Senate], resources: 1}
  p2: {pool: [Sp, 2RD, +2MD, 2ID]}
  steps:
    - p1: [play I Am The Senate, pick Sp, pick 2RD, pick +2MD]
  expect: {p2: {pool: [2ID]}, next: p2}
