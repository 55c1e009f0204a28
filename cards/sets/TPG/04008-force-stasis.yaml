- name: a removal then damage
  p1: {play: [Force Stasis (on Pawn1)], pool: [Force Stasis Sp]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: [resolve Force Stasis Sp, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: [2MD]}}

- name: no removal no damage
  p1: {play: [Force Stasis (on Pawn1)], pool: [Force Stasis Sp]}
  steps:
    - p1: [resolve Force Stasis Sp]
  expect: {next: p2}

- name: it goes only on blue
  p1: {play: [A = blue character, B = red character], hand: [Force Stasis], resources: 2}
  steps:
    - p1: [play Force Stasis]
  expect: {Force Stasis: on A}

- name: a die that is saved earns no damage
  p1: {play: [A = blue character, Force Stasis (on A)], pool: [Force Stasis Sp]}
  p2: {play: [B = character spy, Stolen Datapad (on B)], pool: [+2RD]}
  steps:
    - p1: resolve Force Stasis Sp
  expect: {A: damage 0, B: damage 0, Stolen Datapad: in discard, p2: {pool: [+2RD]}, next: p2}
