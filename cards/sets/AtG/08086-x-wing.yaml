- name: its value counts your copies only
  p1: {play: [2x X-Wing], pool: [X-Wing XID]}
  p2: {play: [X-Wing]}
  steps:
    - p1: resolve X-Wing XID
  expect: {Pawn2: damage 2}

- name: your copies of any printing count, and an opponent's do not
  p1: {play: [It = 20255, Old = 08086], pool: [It XRD]}
  p2: {play: [Theirs = 08086]}
  steps:
    - p1: [resolve It XRD, pick Pawn2]
  expect: {Pawn2: damage 2}
