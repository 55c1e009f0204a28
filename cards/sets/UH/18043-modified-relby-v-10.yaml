- name: a die of yours, even its own, goes to roll it in
  p1: {play: [A = character, Gun = 18043 (on A)], pool: [Gun 1R, 1F]}
  p2: {pool: [3MD]}
  luck: [2Dr]
  steps:
    - p1: use Gun
    - offers: [pick Gun 1R, pick 1F]
    - p1: pick Gun 1R
  expect: {p1: {pool: [Gun 2Dr, 1F]}}

- name: with no die to remove, nothing is rolled
  p1: {play: [A = character, Gun = 18043 (on A)]}
  p2: {pool: [1R]}
  steps:
    - p1: use Gun
  expect: {p1: {pool: []}, p2: {pool: [1R]}}
