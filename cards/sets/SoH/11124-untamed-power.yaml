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

- name: a villain who falls to its damage still removes a die
  p1: {play: [A = villain character apprentice (damage 9), B = character, It = 11124 (on A)], pool: [It Sp]}
  p2: {pool: [1R, 2RD]}
  steps:
    - p1: [resolve It Sp, pick A]
  expect: {A: defeated, p2: {pool: [2RD]}}

- name: a die rolled for a copy that has left its hero does nothing
  p1: {play: [A = hero blue character apprentice, It = 11124 (on A), Lab = 16039B], hand: [New = upgrade cost 2]}
  p2: {pool: [2RD]}
  luck: [Sp]
  steps:
    - p1: play New
    - p2: pass
    - p1: use Lab
    - p2: pass
    - p1: resolve Untamed Power Sp
  expect: {A: shields 0, p2: {pool: [2RD]}, next: p2}
