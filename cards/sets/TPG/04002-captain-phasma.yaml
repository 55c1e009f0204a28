- name: five damage earns two more, and six or over three
  p1: {play: [Captain Phasma (elite)], pool: [Captain Phasma Sp, Captain Phasma Sp]}
  p2: {play: [A = character (damage 5), B = character (damage 6)]}
  steps:
    - p1: [resolve Captain Phasma Sp, pick A, resolve Captain Phasma Sp, pick B]
  expect:
    A: damage 7
    B: damage 9

- name: shields do not lower the three
  p1: {play: [It = 17001], pool: [It Sp]}
  p2: {play: [B = character (damage 6 shields 1)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {B: damage 8 shields 0}

- name: the reprint deals two to a character with five damage
  p1: {play: [20001], pool: [Captain Phasma Sp]}
  p2: {play: [A = character (damage 5), B = character (damage 6)]}
  steps:
    - p1: [resolve Captain Phasma Sp, pick A]
  expect: {A: damage 7}
