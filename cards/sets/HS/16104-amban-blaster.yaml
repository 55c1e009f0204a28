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

- name: your own character die can go, but no upgrade die
  p1: {hand: [Amban Blaster], resources: 3, pool: [character 1R]}
  p2: {pool: [upgrade 3RD, character 2MD]}
  steps:
    - p1: [play Amban Blaster, "yes"]
    - offers: [pick 1R, pick 2MD]

- name: played on an ally's character, it works for whoever played it
  alliances: true
  p1: {hand: [Amban Blaster], resources: 3}
  p2: {}
  p3: {pool: [character 2MD]}
  p4: {}
  steps:
    - p1: [play Amban Blaster, pick Pawn2, "yes"]
  expect: {Amban Blaster: on Pawn2, p3: {pool: []}}
