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
