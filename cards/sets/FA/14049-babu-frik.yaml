- name: vehicles cannot aim at him
  p1: {play: [It = 14049, A = character]}
  p2: {pool: [support vehicle 2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD]
    - offers: [pick A, pick Pawn2]

- name: he turns a droid die
  p1: {play: [It = 14049], hand: [Junk = event], pool: [1MD]}
  p2: {pool: [support droid 2RD]}
  steps:
    - p1: [use It, option 1, side 1R]
  expect: {p2: {pool: [1R]}}

- name: he plays an opposing droid for less
  p1: {play: [It = 14049], hand: [Junk = event], resources: 1}
  p2: {discard: [Bot = support droid cost 2]}
  steps:
    - p1: [use It, option 2]
  expect: {Bot: in play controller p1, p1: {resources: 0}}

- name: a vehicle's indirect damage can be aimed at him
  p1: {play: [Babu = 14049], pool: [support vehicle 2ID], hand: [Ruse = 16098]}
  steps:
    - p1: play Ruse
  expect: {Babu: damage 2}

- name: what a Decoy deals him is no longer a vehicle's shot
  source: Rules Reference, part 6, Damage, and part 7, Replacement effects
  turn: p2
  p1: {play: [Babu = 14049, A = character, Lure = 08105 (on Babu)]}
  p2: {pool: [support vehicle 2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
  expect: {Babu: damage 2, A: damage 0}

- name: a vehicle's shot at every character spares him
  turn: p2
  p1: {play: [Babu = 14049, A = character]}
  p2: {play: [Major = red character], hand: [It = 02121], resources: 3, pool: [support vehicle 2RD]}
  steps:
    - p2: play It
  expect: {Babu: damage 0, A: damage 2}

- name: the droid just discarded can be played
  p1: {play: [It = 14049], hand: [Bot = support droid cost 2], resources: 1}
  steps:
    - p1: [use It, option 2]
  expect: {Bot: in play, p1: {resources: 0}}
