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

- name: a downgrade is none of the types, and the hand is still seen
  p1: {hand: [It = 05120], resources: 1}
  p2: {hand: [A = downgrade, B = event]}
  steps:
    - p1: [play It, option 3]
  expect: {p2: {hand: [A, B]}, p1: {sees: [A, B]}}
