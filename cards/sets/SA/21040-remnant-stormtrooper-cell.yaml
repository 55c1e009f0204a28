- name: two activations' savings ready it
  p1: {play: [Major = red character, Remnant Stormtrooper Cell (resources 1)]}
  steps:
    - p1: [activate Remnant Stormtrooper Cell, "yes"]
    - p2: pass
    - p1: use Remnant Stormtrooper Cell
  expect: {Remnant Stormtrooper Cell: ready resources 0}

- name: one resource readies nothing and is kept
  p1: {play: [Cell = 21040 (exhausted resources 1)], resources: 3}
  steps:
    - p1: use Cell
  expect: {Cell: exhausted resources 1, p1: {resources: 3}}
