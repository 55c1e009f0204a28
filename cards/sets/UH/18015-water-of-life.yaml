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
