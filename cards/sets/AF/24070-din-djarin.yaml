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

- name: at his limit he gains no shield and rerolls nothing
  p1: {play: [Din = 24070 (shields 3), Gear = upgrade (on Din)], pool: [1Sh, 2RD]}
  steps:
    - p1: [resolve 1Sh, pick Din]
  expect: {Gear: ready, next: p2}

- name: a shield that is moved to him is gained
  p1: {play: [Din = 24070, Gear = upgrade (on Din), "A = character; action: move 1 shields from self to one of you.characters unique (shields 1)"], pool: [2RD]}
  luck: [1R]
  steps:
    - p1: [use A, "yes"]
  expect: {Gear: exhausted, p1: {pool: [1R]}}
