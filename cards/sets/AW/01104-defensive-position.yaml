- name: removes opposing dice of 2 and more, modifiers too
  p1: {battlefield: Echo Base, hand: [Defensive Position], resources: 1, pool: [3MD]}
  p2: {pool: [2RD, +2MD, 3R, 1RD, "-"]}
  steps:
    - p1: play Defensive Position
  expect:
    p2: {pool: [1RD, "-"]}
    p1: {pool: [3MD]}

- name: not without the battlefield
  p1: {hand: [Defensive Position], resources: 1}
  p2: {battlefield: Echo Base}
  steps:
    - lacks: [play Defensive Position]
