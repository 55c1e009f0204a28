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

- name: the reprint takes a weapon from your own discard pile only
  p1: {play: [It = 20258], pool: [It Sp], discard: [W = upgrade weapon, E = event]}
  p2: {discard: [V = support vehicle]}
  steps:
    - p1: resolve It Sp
  expect: {W: in aside, V: in discard, p1: {resources: 2}}

- name: an opponent who resolves it uses their own scrap
  p1: {hand: [Job = 09042], play: [A = character scoundrel], resources: 3, discard: [W = upgrade equipment]}
  p2: {play: [It = 07152], pool: [It Sp], discard: [V = support vehicle]}
  steps:
    - p1: play Job
  expect: {W: in aside, V: in discard, p1: {resources: 2}}
