- name: its special heals, and exhausting it heals again
  p1: {play: [Hero = character (damage 3), Medic (on Hero)], pool: [Medic Sp]}
  steps:
    - p1: [resolve Medic Sp, pick Hero, yes, pick Hero]
  expect: {Hero: damage 1, Medic: exhausted, next: p2}

- name: healing nothing triggers nothing
  p1: {play: [Medic (on Pawn1)], pool: [Medic Sp]}
  steps:
    - p1: [resolve Medic Sp, pick Pawn1]
  expect: {next: p2}
