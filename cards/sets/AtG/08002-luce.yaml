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

- name: costs of zero and two cannot pay
  p1: {play: [Luce], hand: [A = event cost 0, B = event cost 2], pool: [1R]}
  steps:
    - lacks: [use Luce]

- name: a cost of X is odd while you control one MSE-6 Droid
  p1: {play: [Luce, Mouse = 16023], hand: [Spare = 16023], pool: [A = 1R]}
  luck: [A 1Sh]
  steps:
    - p1: use Luce
  expect: {Spare: in discard, p1: {pool: [A 1Sh]}}
