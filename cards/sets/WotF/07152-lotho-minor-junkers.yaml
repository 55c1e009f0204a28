- name: scrap from the discard pile pays two
  p1: {play: [Lotho Minor Junkers], pool: [Lotho Minor Junkers Sp], discard: [A = droid support, B = equipment upgrade, C = vehicle support, D = weapon upgrade, E = ability upgrade]}
  steps:
    - p1: resolve Lotho Minor Junkers Sp
    - offers: [pick A, pick B, pick C, pick D]
    - p1: pick A
  expect: {p1: {resources: 2, aside: [A]}}

- name: no scrap pays nothing
  p1: {play: [Lotho Minor Junkers], pool: [Lotho Minor Junkers Sp]}
  steps:
    - p1: resolve Lotho Minor Junkers Sp
  expect: {p1: {resources: 0}}
