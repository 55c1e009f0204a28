- name: you can turn dice and the opponent cannot
  p1: {play: [Vigilance], hand: ["X = event cost 0; play: turn opponent.pool to showing blank"], pool: [2R]}
  p2: {hand: ["Y = event cost 0; play: turn opponent.pool to showing blank"], pool: [2RD]}
  steps:
    - p1: play X
    - p2: play Y
  expect:
    p1: {pool: [2R]}
    p2: {pool: ["-"]}

- name: it leaves with the action phase
  p1: {play: [Vigilance], pool: [1R]}
  p2: {pool: [1R]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    Vigilance: in discard

- name: an opponent's event cannot turn your dice either
  turn: p2
  p1: {play: [Pawn1 = character, "08033"], pool: [2RD]}
  p2: {play: [A = blue character], hand: ["01149"], resources: 1}
  steps:
    - p2: play Use the Force
  expect: {p1: {pool: [2RD]}, next: p1}
