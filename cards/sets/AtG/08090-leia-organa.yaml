- name: one resource buys peace
  p1: {play: [Leia Organa], pool: [Leia Organa Sp]}
  p2: {resources: 2}
  steps:
    - p1: [resolve Leia Organa Sp]
    - p2: [yes]
  expect: {Pawn2: damage 0, p1: {resources: 1}}

- name: refusing hurts everyone
  p1: {play: [Leia Organa], pool: [Leia Organa Sp]}
  p2: {play: [A = character, B = character], resources: 2}
  steps:
    - p1: [resolve Leia Organa Sp]
    - p2: [no]
  expect: {A: damage 2, B: damage 2}

- name: a villain card raises the price
  p1: {play: [Leia Organa, V = villain support], pool: [Leia Organa Sp]}
  p2: {resources: 1}
  steps:
    - p1: [resolve Leia Organa Sp]
  expect: {Pawn2: damage 2, p2: {resources: 1}}

- name: one resource cannot meet a price of two
  p1: {play: [Leia Organa, S = villain support], pool: [Leia Organa Sp]}
  p2: {resources: 1}
  steps:
    - p1: resolve Leia Organa Sp
  expect: {Pawn2: damage 2, p2: {resources: 1}}

- name: an opponent with no characters left is no way out
  alliances: true
  turn: p2
  p1: {play: [It = 08090], pool: [It Sp]}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)]}
  p4: {}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: resolve It Sp
  expect: {Pawn4: damage 2}
