- name: an empty enemy pool makes it four
  p1: {play: [CR-2 Heavy Blaster (on Pawn1)], pool: [CR-2 Heavy Blaster Sp]}
  steps:
    - p1: [resolve CR-2 Heavy Blaster Sp, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: otherwise it is two
  p1: {play: [CR-2 Heavy Blaster (on Pawn1)], pool: [CR-2 Heavy Blaster Sp]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve CR-2 Heavy Blaster Sp, pick Pawn2]
  expect:
    Pawn2: damage 2
