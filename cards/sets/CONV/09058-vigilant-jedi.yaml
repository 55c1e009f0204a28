- name: a removal earns a hit
  p1: {play: [It = 09058], pool: [It Sp]}
  p2: {pool: [2ID, 1R]}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect:
    Pawn2: damage 1
    p2: {pool: [1R]}

- name: no removal, no hit
  p1: {play: [It = 09058], pool: [It Sp]}
  p2: {pool: [1R]}
  steps:
    - p1: resolve It Sp
  expect:
    next: p2

- name: a damage side that is resolved as the special no longer shows damage
  source: Rules Reference, FAQ on Ataru Strike
  p1: {play: [It = 09058, Droid = 02030], pool: [It 2MD, Droid 1F]}
  steps:
    - p1: [use Droid, name special]
  expect: {p1: {pool: []}, Pawn2: damage 0, next: p2}

- name: a removal that is prevented earns no hit
  p1: {play: [It = 09058], pool: [It Sp]}
  p2: {play: [B = character spy, Pad = 14090 (on B)], pool: [+2RD]}
  steps:
    - p1: resolve It Sp
  expect: {Pad: in discard, B: damage 0, p2: {pool: [+2RD]}, next: p2}

- name: it can remove an opponent's die that is in the middle of being resolved
  turn: p2
  p1: {play: [Obi = 02037 (damage 10), It = 09058], hand: [Determination], pool: [Obi 1F, It 1R]}
  p2: {hand: [Double Strike], pool: [2MD], resources: 2}
  steps:
    - p2: [play Double Strike, pick Obi]
    - p1: [yes, pick It 1R, name special, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: []}}
