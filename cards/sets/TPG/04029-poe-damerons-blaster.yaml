- name: three on Poe
  p1: {play: [Poe Dameron = character, Poe Dameron's Blaster (on Poe Dameron)], pool: [Poe Dameron's Blaster Sp]}
  steps:
    - p1: [resolve Poe Dameron's Blaster Sp, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: two on another
  p1: {play: [Poe Dameron's Blaster (on Pawn1)], pool: [Poe Dameron's Blaster Sp]}
  steps:
    - p1: [resolve Poe Dameron's Blaster Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: resolved by an opponent, it still deals three from Poe's hand
  p1: {hand: [Sensor Placement], play: [A = red character], resources: 2}
  p2: {play: [Poe = 01029, It = 04029 (on Poe)], pool: [It Sp]}
  steps:
    - p1: [play Sensor Placement, pick Poe]
  expect: {Poe: damage 3}
