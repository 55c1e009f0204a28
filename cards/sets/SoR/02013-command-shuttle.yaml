- name: borrows your character's special
  p1: {play: [A = character, It = 02013, "X = character; special: gain 2 resources"], pool: [It Sp]}
  p2: {play: [B = character, "C = character; special: gain 1 resource"]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 2}

- name: a special that a character has gained can be used
  p1: {play: [Plo = 07057, "Monk = character die Sp 1R 1R 1R 1R -; special: give 1 shield to self", Command Shuttle], pool: [Command Shuttle Sp]}
  steps:
    - p1: [resolve Command Shuttle Sp, pick Plo]
  expect: {Plo: shields 1}

- name: the specials of upgrades and of opposing characters are not offered
  p1: {play: ["A = character; special: gain 1 resource", "B = character; special: gain 2 resources", "U = upgrade; special: gain 3 resources (on A)", "02013"], pool: [Command Shuttle Sp]}
  p2: {play: ["C = character; special: gain 4 resources"]}
  steps:
    - p1: resolve Command Shuttle Sp
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    p1: {resources: 2, pool: []}
