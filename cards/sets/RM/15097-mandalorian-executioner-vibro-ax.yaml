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

- name: extra health counts toward the thirteen
  p1: {play: [A = character health 12, B = character health 12, "Vest = upgrade; ongoing: host gets +1 health (on A)"], hand: [It = 15097], resources: 2, replaced: true}
  steps:
    - p1: play It
  expect: {It: on A}

- name: the special can strike its own side
  p1: {play: [A = character health 13 (shields 1), It = 15097 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick A]
  expect: {A: damage 2 shields 1}
