- name: a warrior joins after the set-up
  p1: {play: [A = character, It = 11093]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 1MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1]
    - has: [activate Ewok Warrior]
  expect:
    p1: {play: 3}

- name: three Ewoks deal two
  p1: {play: [A = character, It = 11093, 2x E = character ewok], pool: [It Sp]}
  p2: {play: [B = character ewok]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 2

- name: four Ewoks deal three
  p1: {play: [A = character, It = 11093, 3x E = character ewok], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 3

- name: Ewok supports count among the four, and opposing Ewoks do not
  p1: {play: [Chief = 11093, A = character ewok, B = character ewok, Hut = support ewok], pool: [Chief Sp]}
  steps:
    - p1: resolve Chief Sp
  expect: {Pawn2: damage 3}
