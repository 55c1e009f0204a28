- name: the spy takes on a character's subtypes
  p1: {play: [A = character spy], hand: [It = 14048], resources: 2}
  p2: {play: [Foe = character sith leader]}
  steps:
    - p1: [play It, pick Foe]
  expect: {A: spy sith leader}

- name: the special resolves a kindred die in any pool
  p1: {play: [A = character spy, It = 14048 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [Foe = character spy die 1RD 2RD 3RD 1Sh 1R -, B = character sith die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, B 2RD]}
  steps:
    - p1: [resolve It Sp1, pick B]
  expect: {B: damage 3}

- name: it needs a spy
  p1: {hand: [It = 14048], resources: 2}
  steps:
    - lacks: [play It]

- name: the subtypes go when the upgrade does
  p1: {play: [A = character spy], hand: [It = 14048], resources: 2}
  p2: {play: [Foe = character sith], hand: ["Smash = event cost 0; play: discard upgrades"]}
  steps:
    - p1: [play It, pick Foe]
    - p2: play Smash
  expect: {A: spy not sith}

- name: the subtypes travel with the upgrade
  p1: {play: [A = character spy, B = character], hand: [It = 14048], resources: 2}
  p2: {play: [Foe = character sith], hand: ["Shift = event cost 0; play: attach upgrades to opponent.characters not spy"]}
  steps:
    - p1: [play It, pick Foe]
    - p2: play Shift
  expect: {A: spy not sith, B: sith}
