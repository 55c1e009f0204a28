- name: needs an apprentice
  p1: {hand: [It = 11124], resources: 2, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: on a hero
  p1: {play: [A = hero character, It = 11124 (on A)], pool: [It Sp]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick A]
  expect:
    A: shields 1
    p2: {pool: [1R]}

- name: on a villain
  p1: {play: [A = villain character, It = 11124 (on A)], pool: [It Sp]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick B, pick 1R]
  expect:
    B: damage 1
    p2: {pool: [2RD]}

- name: on a neutral character
  p1: {play: [A = character, It = 11124 (on A)], pool: [It Sp]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p2: {pool: 2}
    next: p2
