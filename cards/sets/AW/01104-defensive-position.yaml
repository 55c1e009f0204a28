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

- name: it goes by the value as changed, and takes one opponent's dice
  p1: {battlefield: Command Center, hand: [Defensive Position], resources: 1}
  p2: {play: [Bot = 18016 (shields 1), Bay = 01031], hand: [Filler], pool: [Bot 1RD, Bay XRD]}
  p3: {pool: [3MD]}
  steps:
    - p1: [play Defensive Position, pick p2]
  expect: {p2: {pool: [Bay XRD]}, p3: {pool: [3MD]}}
