- name: one harmless red die takes two of its symbol
  p1: {hand: [This Is Our Rebellion], resources: 1, pool: [red 1R, red 2RD, blue 1Sh]}
  p2: {pool: [2R, +1R, 2Sh]}
  steps:
    - p1: play This Is Our Rebellion
    - offers: [pick 2R, pick +1R, done]
    - p1: [pick 2R, pick +1R]
  expect:
    p1: {pool: 2}
    p2: {pool: [2Sh]}
