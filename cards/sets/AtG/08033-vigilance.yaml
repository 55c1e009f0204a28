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
