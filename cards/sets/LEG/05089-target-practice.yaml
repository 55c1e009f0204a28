- name: red dice get two rerolls
  p1: {pool: [A = red 2F, blue 2R], hand: [Target Practice]}
  p2: {pool: [red 3MD]}
  luck: [A 1Sh, A 1RD]
  steps:
    - p1: play Target Practice
    - offers: [pick A 2F, done]
    - p1: [pick A 2F, pick A 1Sh]
  expect:
    p1: {pool: [A 1RD, 2R]}

- name: rerolling none at first still allows the second reroll
  p1: {hand: [Target Practice], pool: [A = red 1R]}
  p2: {pool: [B = red 1R]}
  luck: [A 1RD]
  steps:
    - p1: [play Target Practice, done]
    - offers: [pick A 1R, done]
    - p1: pick A 1R
  expect: {p1: {pool: [A 1RD]}}
