- name: the special copies any die's value
  p1: {play: [Salvaged Legacy (on Pawn1)], pool: [Salvaged Legacy Sp]}
  p2: {pool: [4Sh]}
  steps:
    - p1: [resolve Salvaged Legacy Sp, pick 4Sh]
  expect: {Pawn2: damage 4, p2: {pool: 1}}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Salvaged Legacy (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Salvaged Legacy: on Ally}

- name: a modifier's value is copied, and the die stays
  p1: {play: [A = character, It = 24103 (on A)], pool: [It Sp]}
  p2: {pool: [+3R]}
  steps:
    - p1: [resolve It Sp, pick +3R]
  expect: {Pawn2: damage 3, p2: {pool: [+3R]}}
