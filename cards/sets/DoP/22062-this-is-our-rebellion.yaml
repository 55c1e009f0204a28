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

- name: a blank takes blanks, and indirect damage cannot pay
  p1: {hand: [It = 22062], pool: ["red -", red 2ID], resources: 1}
  p2: {pool: [Dud = -, 1ID]}
  steps:
    - p1: play It
    - offers: [pick Dud -, done]
    - p1: pick Dud -
  expect: {p1: {pool: [2ID]}, p2: {pool: [1ID]}}

- name: the symbol of a die with a changed symbol is the one that it showed
  p1: {play: ["Lens = support; ongoing: you.pool shows focus instead of shield"], hand: [It = 22062], pool: [red 1Sh], resources: 1}
  p2: {pool: [2F, 2Sh]}
  steps:
    - p1: play It
    - offers: [pick 2F, done]
