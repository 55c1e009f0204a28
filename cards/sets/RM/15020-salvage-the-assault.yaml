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

- name: a unique red does not make up the two
  p1: {hand: [It = 15020], play: [A = red character, B = unique red character]}
  steps:
    - p1: play It
  expect: {A: exhausted, B: ready, p1: {resources: 0}}
