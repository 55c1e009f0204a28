- name: it fires only once another die has exhausted it
  p1: {play: [Cycler Rifle (on Pawn1)], pool: [Cycler Rifle 3RD, 1R]}
  steps:
    - lacks: [resolve Cycler Rifle 3RD]
    - p1: [use Cycler Rifle, pick 1R]
    - p2: pass
    - p1: [resolve Cycler Rifle 3RD, pick Pawn2]
  expect: {Pawn2: damage 3, Cycler Rifle: exhausted}
