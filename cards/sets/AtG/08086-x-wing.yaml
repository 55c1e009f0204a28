- name: its value counts your copies only
  p1: {play: [2x X-Wing], pool: [X-Wing XID]}
  p2: {play: [X-Wing]}
  steps:
    - p1: resolve X-Wing XID
  expect: {Pawn2: damage 2}
