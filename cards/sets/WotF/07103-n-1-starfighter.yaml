- name: it readies another exhausted vehicle
  p1: {play: [N-1 Starfighter (exhausted), A = support vehicle (exhausted), C = support vehicle], pool: [N-1 Starfighter Sp]}
  p2: {play: [B = support vehicle (exhausted)]}
  steps:
    - p1: resolve N-1 Starfighter Sp
    - offers: [pick A, pick B]
    - p1: [pick A, option 1]
  expect:
    A: ready

- name: or discards one
  p1: {play: [N-1 Starfighter], pool: [N-1 Starfighter Sp]}
  p2: {play: [B = support vehicle (exhausted)]}
  steps:
    - p1: [resolve N-1 Starfighter Sp, option 2]
  expect:
    B: in discard

- name: an opponent's copy is no choice, but an exhausted vehicle upgrade is
  p1: {play: [A = character, It = 07103 (exhausted)], pool: [It Sp]}
  p2: {play: [B = character, Twin = 07103 (exhausted), Bike = upgrade vehicle (exhausted on B), Tank = support vehicle]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect: {Bike: in discard, Twin: exhausted, Tank: ready}
