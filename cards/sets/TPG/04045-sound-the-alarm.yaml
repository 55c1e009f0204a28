- name: only damage dice are offered
  luck: [A 1R]
  p1: {hand: [Sound The Alarm]}
  p2: {pool: [A = 2RD, 2ID, 2R]}
  steps:
    - p1: [play Sound The Alarm]
    - offers: [pick A 2RD, pick 2ID, done]
    - p1: [pick A 2RD, done]
  expect: {p2: {pool: [A 1R, 2ID, 2R]}}
