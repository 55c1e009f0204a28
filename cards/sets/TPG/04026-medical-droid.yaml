- name: the special heals one from any character
  p1: {play: [A = character (damage 2), Droid = 04026], pool: [Droid Sp]}
  p2: {play: [B = character (damage 2)]}
  steps:
    - p1: resolve Droid Sp
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: damage 1}

- name: an opposing character can be healed
  p1: {play: [Me = character (damage 1), Medical Droid], pool: [Medical Droid Sp]}
  p2: {play: [Foe = character (damage 3)]}
  steps:
    - p1: [resolve Medical Droid Sp, pick Foe]
  expect: {Foe: damage 2, Me: damage 1}
