- name: it is worth your yellow characters
  p1: {play: [A = yellow character, B = yellow character, C = red character, Gang Up (on C)], pool: [Gang Up XID]}
  p2: {play: [D = yellow character]}
  steps:
    - p1: resolve Gang Up XID
  expect:
    D: damage 2

- name: an opponent who resolves it counts their own yellow characters
  p1: {play: [A = yellow character, Gang Up (on A)], pool: [Gang Up XID]}
  p2: {play: [B = blue character], hand: ["Turn = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: play Turn
  expect:
    A: damage 0

- name: a defeated yellow character does not count, and a modifier adds
  p1: {play: [A = yellow character, Gang Up (on A)], defeated: [B = yellow character], pool: [Gang Up XID, +2ID]}
  steps:
    - p1: [resolve Gang Up XID, pick +2ID]
  expect: {Pawn2: damage 3}
