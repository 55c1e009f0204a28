- name: wrecks a vehicle
  p1: {play: [A = character, It = 02053 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, T = support vehicle, S = support]}
  steps:
    - p1: [resolve It Sp1, ability It]
  expect:
    T: in discard
    S: in play

- name: or hits two characters
  p1: {play: [A = character, It = 02053 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp1, ability It 2, pick B, pick C]
  expect:
    B: damage 2
    C: damage 2

- name: a vehicle that is an upgrade can be wrecked, and so can your own
  p1: {play: [A = character, It = 02053 (on A), Mine = support vehicle], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, Bike = 05064 (on B)]}
  steps:
    - p1: [resolve It Sp1, ability It]
    - offers: [pick Mine, pick Bike]
    - p1: pick Bike
  expect: {Bike: in discard}
