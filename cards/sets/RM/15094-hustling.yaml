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
