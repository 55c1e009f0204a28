- name: it takes a droid or vehicle with it, but never a character
  source: its clarification
  p1: {play: [A = character, EMP Grenades (on A)], pool: [EMP Grenades Sp]}
  p2: {play: [Bot = character droid, Probe = upgrade droid (on Bot), Jet = support vehicle, Hut = support]}
  steps:
    - p1: resolve EMP Grenades Sp
    - offers: [pick Probe, pick Jet]
    - p1: pick Jet
  expect:
    Jet: in discard
    EMP Grenades: in discard

- name: with no target it is still discarded
  p1: {play: [A = character, EMP Grenades (on A)], pool: [EMP Grenades Sp]}
  steps:
    - p1: resolve EMP Grenades Sp
  expect:
    EMP Grenades: in discard

- name: a vehicle upgrade can be discarded, and a belt does not save the grenades
  source: Rules Reference, Maul (a special is no card effect)
  p1: {play: [A = character, It = 03058 (on A), Belt = 02141 (on A)], pool: [It Sp]}
  p2: {play: [B = character, Bike = upgrade vehicle (on B)]}
  steps:
    - p1: resolve It Sp
  expect: {Bike: in discard, Belt: on A, It: in discard}
