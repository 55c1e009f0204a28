- name: an odd cost pays for a reroll
  luck: [1R]
  p1: {play: [Luce], hand: [K = event cost 0, L = event cost 1, M = event cost 2, N = event cost 3]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Luce
    - offers: [pick L, pick N]
    - p1: pick N
  expect:
    N: in discard
    p2: {pool: [1R]}
