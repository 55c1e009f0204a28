- name: two activations' savings ready it
  p1: {play: [Major = red character, Remnant Stormtrooper Cell (resources 1)]}
  steps:
    - p1: [activate Remnant Stormtrooper Cell, "yes"]
    - p2: pass
    - p1: use Remnant Stormtrooper Cell
  expect: {Remnant Stormtrooper Cell: ready resources 0}
