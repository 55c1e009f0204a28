- name: two of a kind give nothing
  p1: {hand: [It = 11143], play: [A = character, 2x X = character ewok, Y = character jedi]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 0}

- name: three give one
  p1: {hand: [It = 11143], play: [A = character, 3x X = character ewok]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 1}

- name: six give two
  p1: {hand: [It = 11143], play: [A = character, 6x X = character ewok]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {resources: 2}
