- name: the lower of two rerolls goes
  p1: {hand: [Good = 23075], resources: 1, pool: [2F]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, C = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R, C 1R]}
  luck: [1MD, B 3RD, C 2RD]
  steps:
    - p1: [play Good, "yes"]
  expect: {p1: {pool: [1MD]}, p2: {pool: [B 3RD]}}

- name: it needs a die of your own
  p1: {hand: [Good = 23075], resources: 1}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Good
  expect: {p2: {pool: [2RD, 3RD]}}

- name: with one opposing die nothing is removed
  p1: {hand: [23075], resources: 1, pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play For The Greater Good
  expect: {p2: {pool: 1}, next: p2}
