- name: gaining shields trades an upgrade's readiness for a reroll
  luck: [1R]
  p1: {play: [Din Djarin, Gun = upgrade (on Din Djarin)], pool: [2Sh]}
  p2: {pool: [3MD]}
  steps:
    - p1: [resolve 2Sh, pick Din Djarin, yes]
  expect: {Gun: exhausted, p2: {pool: [1R]}}

- name: the special deals two
  p1: {play: [Din Djarin, Gun = upgrade (on Din Djarin)], pool: [Din Djarin Sp]}
  steps:
    - p1: [resolve Din Djarin Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: three with an exhausted upgrade
  p1: {play: [Din Djarin, Gun = upgrade (exhausted on Din Djarin)], pool: [Din Djarin Sp]}
  steps:
    - p1: [resolve Din Djarin Sp, pick Pawn2]
  expect: {Pawn2: damage 3}
