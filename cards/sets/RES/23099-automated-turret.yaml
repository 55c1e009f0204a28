- name: it fires once
  p1: {play: [Tank = support vehicle], hand: [Turret = 23099], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: play Turret
    - p2: activate B
    - p1: pass
    - p2: activate C
  expect: {Turret: exhausted on Tank, B: damage 1, C: damage 0}
