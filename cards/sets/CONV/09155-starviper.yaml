- name: playing it gives an action
  p1: {hand: [It = 09155], resources: 4}
  steps:
    - p1: play It
  expect:
    next: p1 extra

- name: it deals three
  p1: {play: [A = character, It = 09155], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 1, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: it wrecks a cheap vehicle
  p1: {play: [A = character, It = 09155], pool: [It Sp]}
  p2: {play: [F = character, V = support vehicle cost 3, W = support cost 1]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect:
    V: in discard

- name: your own vehicle and a vehicle upgrade can be wrecked, but not a dearer one
  p1: {play: [It = 09155, A = support vehicle cost 3], pool: [It Sp]}
  p2: {play: [B = upgrade vehicle cost 2 (on Pawn2), C = support vehicle cost 4]}
  steps:
    - p1: [resolve It Sp, option 2]
    - offers: [pick A, pick B]
