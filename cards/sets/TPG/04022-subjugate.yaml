- name: any die goes
  p1: {pool: [1R], hand: [Subjugate], resources: 2}
  p2: {pool: [2R]}
  steps:
    - p1: [play Subjugate]
    - offers: [pick 1R, pick 2R]
    - p1: [pick 2R]
  expect: {p2: {pool: 0}}

- name: with the opposing die protected, your own must go
  p1: {hand: [Subjugate], resources: 2, pool: [2R]}
  p2: {play: [B = character, Ship = support vehicle die 1RD 2RD 3RD 1Sh 1R -, Smuggling Compartment (on Ship)], pool: [Ship 1R]}
  steps:
    - p1: play Subjugate
  expect: {p1: {pool: []}, p2: {pool: [Ship 1R]}}
