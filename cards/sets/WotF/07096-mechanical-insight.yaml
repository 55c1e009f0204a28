- name: a droid or podracer among five is taken, and the rest go under
  p1: {deck: [K = support droid, L = support podracer, X = event, Y = event, Z = event, M = support droid], hand: [Mechanical Insight], resources: 9}
  steps:
    - p1: play Mechanical Insight
    - offers: [pick K, pick L]
    - p1: pick K
    - offers: [pick L, pick X, pick Y, pick Z]
  expect:
    p1: {hand: [K]}

- name: with nothing to find all five go under
  p1: {deck: [A = event, B = event, C = event, D = event, E = event, M = support droid], hand: [Mechanical Insight]}
  steps:
    - p1: [play Mechanical Insight, pick A, pick B, pick C, pick D]
  expect: {p1: {hand: [], deck: [M, A, B, C, D, E]}}
