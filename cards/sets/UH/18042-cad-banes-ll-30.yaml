- name: on Cad Bane a resource buys a second die
  script: |
    card X1 "Cad Bane"
      character
      health 10
  p1: {play: [X1], hand: [Gun = 18042], resources: 2}
  steps:
    - p1: [play Gun, "yes"]
  expect: {Gun: elite dice 2, p1: {resources: 0}}

- name: on anyone else it keeps one
  p1: {hand: [Gun = 18042], resources: 2}
  steps:
    - p1: play Gun
  expect: {Gun: dice 1, next: p2}

- name: the special passes shields
  p1: {play: [A = character, Gun = 18042 (on A)], pool: [Gun Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Gun Sp, pick B]
  expect: {B: damage 1 shields 1}

- name: without a resource it keeps one die
  p1: {play: [Cad Bane], hand: [18042], resources: 1}
  steps:
    - p1: play Cad Bane's Ll-30
  expect: {Cad Bane's Ll-30: dice 1, next: p2}
