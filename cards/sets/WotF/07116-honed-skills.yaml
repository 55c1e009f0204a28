- name: a character holds four upgrades
  p1: {play: [Honed Skills, K = upgrade (on Pawn1), L = upgrade (on Pawn1), M = upgrade (on Pawn1)], hand: [N = upgrade cost 0], replaced: true}
  steps:
    - p1: play N
  expect:
    N: on Pawn1
    p1: {discard: []}
    next: p2

- name: when it leaves, a fourth upgrade must go
  turn: p2
  p1: {play: [A = character, It = 07116, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A), X = upgrade (on A)]}
  p2: {hand: ["K = event cost 0; play: discard supports"]}
  steps:
    - p2: play K
    - p1: pick V
  expect: {V: in discard, X: on A}
