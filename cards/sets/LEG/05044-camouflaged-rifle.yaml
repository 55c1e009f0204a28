- name: three with the battlefield
  p1: {battlefield: Field = battlefield, play: [A = character, Camouflaged Rifle (on A)], pool: [Camouflaged Rifle Sp]}
  steps:
    - p1: [resolve Camouflaged Rifle Sp, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: two without it
  p1: {play: [A = character, Camouflaged Rifle (on A)], pool: [Camouflaged Rifle Sp]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [resolve Camouflaged Rifle Sp, pick Pawn2]
  expect:
    Pawn2: damage 2
