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
