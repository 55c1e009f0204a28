- name: it adds to any symbol on a blue character die
  p1: {play: [P = character, Training Remote], pool: [blue character 1R, Training Remote +1*]}
  steps:
    - p1: [resolve 1R, pick Training Remote +1*]
  expect:
    p1: {resources: 2, pool: []}

- name: but not to other dice
  p1: {play: [P = character, Training Remote], pool: [blue upgrade 1R, red character 2R, Training Remote +1*]}
  steps:
    - p1: [resolve 1R, resolve 2R]
  expect:
    p1: {resources: 3, pool: 1}
    next: p2
