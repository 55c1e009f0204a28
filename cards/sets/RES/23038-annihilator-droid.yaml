- name: it rolls in and counts its first token
  p1: {play: [Droid = 23038]}
  luck: [1R]
  steps:
    - p1: use Droid
    - p2: pass
    - p1: resolve Droid 1R
  expect: {Droid: damage 1 ready, Pawn2: damage 1}

- name: the damage stops at three
  p1: {play: [Droid = 23038 (damage 3)], pool: [Droid 1R]}
  steps:
    - p1: resolve Droid 1R
  expect: {Droid: damage 4, Pawn2: damage 3}

- name: an opponent who resolves its die does not set it off
  turn: p2
  p1: {play: [It = 23038], pool: [It 1R]}
  p2: {play: [B = red character], hand: [Sensor Placement], resources: 2}
  steps:
    - p2: play Sensor Placement
  expect: {It: damage 0, B: damage 0, p2: {resources: 1}}

- name: a die already in the pool is not rolled again
  p1: {play: [It = 23038], pool: [It 3Sh]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It 3Sh]}}
