- name: two common reds earn two
  p1: {play: [A = red character, B = red character, C = unique red character], hand: [Salvage the Assault]}
  steps:
    - p1: play Salvage the Assault
  expect: {A: exhausted, B: exhausted, p1: {resources: 2}}

- name: one earns nothing
  p1: {play: [A = red character, B = blue character], hand: [Salvage the Assault]}
  steps:
    - p1: play Salvage the Assault
  expect: {A: exhausted, p1: {resources: 0}}
