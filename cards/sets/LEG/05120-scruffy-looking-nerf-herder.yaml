- name: an event is named
  p1: {hand: [Scruffy Looking Nerf-Herder], resources: 1}
  p2: {hand: [A = event, B = support, C = upgrade]}
  steps:
    - p1: [play Scruffy Looking Nerf-Herder, option 1]
  expect:
    A: in discard
    p1: {sees: [B, C]}

- name: a support is named
  p1: {hand: [Scruffy Looking Nerf-Herder], resources: 1}
  p2: {hand: [A = event, B = support, C = upgrade]}
  steps:
    - p1: [play Scruffy Looking Nerf-Herder, option 2]
  expect:
    p2: {hand: [A, C]}

- name: an upgrade is named
  p1: {hand: [Scruffy Looking Nerf-Herder], resources: 1}
  p2: {hand: [A = event, B = upgrade, C = upgrade]}
  steps:
    - p1: [play Scruffy Looking Nerf-Herder, option 3]
    - offers: [pick B, pick C]
    - p1: pick C
  expect:
    p2: {hand: [A, B]}
