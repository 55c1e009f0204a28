- name: it heals, and with a witch is rerolled and stays
  p1: {play: [A = character witch (damage 2), Water = 18015 (on A)], pool: [Water Sp]}
  luck: [Sp]
  steps:
    - p1: [resolve Water Sp, pick A]
  expect: {A: damage 1, p1: {pool: [Water Sp]}, next: p2}

- name: without a witch it leaves
  p1: {play: [A = character (damage 2), Water = 18015 (on A)], pool: [Water Sp]}
  steps:
    - p1: [resolve Water Sp, pick A]
  expect: {A: damage 1, p1: {pool: []}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [A = character witch (damage 1), Water Of Life (on A), "Lock = support; ongoing: any die cannot be rerolled"], pool: [Water Of Life Sp]}
  steps:
    - p1: [resolve Water Of Life Sp, pick A]
  expect: {A: damage 0, p1: {pool: []}}

- name: an opponent's witch is not spotted
  p1: {play: [It = 18015 (on Pawn1)], pool: [It Sp]}
  p2: {play: [W = character witch (damage 2)]}
  steps:
    - p1: [resolve It Sp, pick W]
  expect: {W: damage 1, p1: {pool: []}}
