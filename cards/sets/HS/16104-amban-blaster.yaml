- name: it arrives removing a character die
  p1: {hand: [Amban Blaster], resources: 3}
  p2: {pool: [character 2RD, upgrade 3RD]}
  steps:
    - p1: [play Amban Blaster, "yes"]
  expect: {p2: {pool: [3RD]}}

- name: the special pierces
  p1: {play: [Amban Blaster (on Pawn1)], pool: [Amban Blaster Sp]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve Amban Blaster Sp, pick Foe]
  expect: {Foe: damage 2 shields 1}
