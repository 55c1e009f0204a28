- name: a character holds four upgrades
  p1: {play: [Honed Skills, K = upgrade (on Pawn1), L = upgrade (on Pawn1), M = upgrade (on Pawn1)], hand: [N = upgrade cost 0], replaced: true}
  steps:
    - p1: play N
  expect:
    N: on Pawn1
    p1: {discard: []}
    next: p2
