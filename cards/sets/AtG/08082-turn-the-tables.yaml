- name: a removal and a turn
  p1: {pool: [A = 1F], hand: [Turn The Tables], resources: 2}
  p2: {pool: [2ID]}
  steps:
    - p1: [play Turn The Tables, pick A 1F, side 1RD]
  expect: {p1: {pool: [A 1RD]}, p2: {pool: 0}}

- name: no removal no turn
  p1: {pool: [1F], hand: [Turn The Tables], resources: 2}
  steps:
    - p1: [play Turn The Tables]
  expect: {next: p2}

- name: it needs a focus
  p1: {pool: [1R], hand: [Turn The Tables], resources: 2}
  steps:
    - lacks: [play Turn The Tables]

- name: your own die can be the one removed, and the focus can turn
  p1: {hand: [Turn The Tables], resources: 2, pool: [F = +1F, 2ID]}
  steps:
    - p1: [play Turn The Tables, pick F +1F]
    - offers: [side 1MD, side 1RD]
    - p1: side 1RD
  expect: {p1: {pool: [F 1RD]}}
