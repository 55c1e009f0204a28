- name: the turned die is removed
  turn: p2
  p1: {play: [Improvised Defense]}
  p2: {pool: [2R], hand: ["T = event cost 0; play: turn you.pool to showing melee"]}
  steps:
    - p2: [play T]
    - p1: [yes]
  expect: {p2: {pool: 0}, Improvised Defense: in discard}
