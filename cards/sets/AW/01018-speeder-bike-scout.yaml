- name: the special removes anyone's die and grants an action
  p1: {play: [Hero = character, Speeder Bike Scout], pool: [Speeder Bike Scout Sp, 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve Speeder Bike Scout Sp
    - offers: [pick Speeder Bike Scout Sp, pick 1R, pick 2RD]
    - p1: pick 2RD
  expect:
    p2: {pool: []}
    next: p1 extra

- name: the action comes with no other die to remove
  p1: {play: [Hero = character, Speeder Bike Scout], pool: [Speeder Bike Scout Sp]}
  steps:
    - p1: resolve Speeder Bike Scout Sp
  expect:
    next: p1 extra

- name: the action comes though Stolen Datapad saves the die
  p1: {play: [Pawn = character, It = 01018], pool: [It Sp]}
  p2: {play: [Foe = character spy, Pad = 14090 (on Foe)], pool: [2RD]}
  steps:
    - p1: [resolve It Sp, pick 2RD]
  expect: {Pad: in discard, p2: {pool: [2RD]}, next: p1 extra}
