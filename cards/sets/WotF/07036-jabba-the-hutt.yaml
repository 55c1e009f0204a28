- name: it counts your specials, itself among them
  p1: {play: [Jabba The Hutt (elite)], pool: [Jabba The Hutt Sp, Jabba The Hutt Sp, 1R]}
  p2: {pool: [Sp]}
  steps:
    - p1: resolve Jabba The Hutt Sp
    - expect: {Pawn2: damage 2}
    - p1: resolve Jabba The Hutt Sp
  expect:
    Pawn2: damage 3

- name: his second special no longer counts the first, nor ever an opposing one
  p1: {play: [Jabba The Hutt (elite)], pool: [Jabba The Hutt Sp, Jabba The Hutt Sp]}
  p2: {pool: [Sp]}
  steps:
    - p1: [resolve Jabba The Hutt Sp, resolve Jabba The Hutt Sp]
  expect: {Pawn2: damage 3}
