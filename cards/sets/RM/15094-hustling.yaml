- name: it gains a resource
  p1: {play: [A = character, It = 15094 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 1]
  expect: {p1: {resources: 1}}

- name: it drains a card other than a plot
  p1: {play: [A = character, It = 15094 (on A)], pool: [It Sp]}
  p2: {play: [Foe = character, Plan = plot (resources 2), Bank = support (resources 2)]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect: {Bank: resources 1, Plan: resources 2}

- name: it can drain a character, and the resource is not gained
  p1: {play: [A = character, It = 15094 (on A)], pool: [It Sp]}
  p2: {play: [F = character (resources 2)]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect:
    F: resources 1
    p1: {resources: 0}

- name: it drains a downgrade or the battlefield
  p1: {play: [A = character, It = 15094 (on A), D = downgrade (resources 1 on F)], pool: [It Sp], battlefield: B = battlefield (resources 1)}
  p2: {play: [F = character]}
  steps:
    - p1: [resolve It Sp, option 2]
    - offers: [pick D, pick B]
