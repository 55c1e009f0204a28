- name: each die paid for hits every foe
  p1: {hand: [Enfilading Fire], resources: 3, pool: [red character 1RD, red character 2ID, unique red character 3RD, red upgrade 4RD]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Enfilading Fire, number 2]
    - offers: [resolve 1RD, resolve 2ID]
    - p1: resolve 1RD
  expect: {A: damage 3, B: damage 3, p1: {resources: 1}}
