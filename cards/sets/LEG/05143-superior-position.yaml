- name: with the battlefield any die is removed
  p1: {battlefield: Field = battlefield, pool: [1R], hand: [Superior Position], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: play Superior Position
    - offers: [pick 1R, pick 2MD]
    - p1: pick 2MD
  expect:
    p2: {pool: []}

- name: not without it
  p1: {hand: [Superior Position], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Superior Position]
