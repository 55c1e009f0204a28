- name: two resources rolled together store one
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (elite), It = 09101]}
  luck: [1R, 1R]
  steps:
    - p1: [activate A, yes]
  expect:
    It: resources 1
    next: p2

- name: two can be taken
  p1: {play: [A = character, It = 09101 (resources 4)], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect:
    It: resources 2
    p1: {resources: 2}

- name: a scoundrel takes three
  p1: {play: [A = character scoundrel, It = 09101 (resources 4)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, number 3]
  expect:
    p1: {resources: 3}
