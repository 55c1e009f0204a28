- name: it needs thirteen health, whatever the damage
  p1: {play: [A = character health 13 (damage 5), B = character health 12], hand: [Axe = 15097], resources: 2}
  steps:
    - p1: play Axe
  expect: {Axe: on A}

- name: the special passes shields, and it redeploys to anyone
  p1: {play: [A = character (damage 8 shields 2), B = character, Axe = 15097 (on A)], pool: [Axe Sp]}
  steps:
    - p1: [resolve Axe Sp, pick A, "yes"]
  expect: {A: defeated, Axe: on B}
