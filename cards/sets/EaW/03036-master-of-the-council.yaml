- name: needs Blue
  p1: {hand: [It = 03036], resources: 5, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: readies
  p1: {play: [A = blue character (exhausted), It = 03036 (on A)], pool: [It Sp], resources: 2}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    A: ready
    It: exhausted
    p1: {resources: 0}

- name: with one resource it is neither exhausted nor paid for
  p1: {play: [A = blue character (exhausted), It = 03036 (on A)], pool: [It Sp], resources: 1}
  steps:
    - p1: resolve It Sp
  expect: {A: exhausted, It: ready, p1: {resources: 1, pool: []}}
