- name: on a vehicle it shields at each activation
  p1: {play: [Major = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [Deflector Shield], resources: 1}
  steps:
    - p1: play Deflector Shield
    - p2: pass
    - p1: [activate Tank, pick Major]
  expect: {Major: shields 1}

- name: it is lost in the vehicle's place
  p1: {play: [Major = red character, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Deflector Shield (on Tank)]}
  p2: {hand: ["Wreck = event; play: discard supports"]}
  turn: p2
  steps:
    - p2: play Wreck
  expect: {Tank: in play, Deflector Shield: in discard}

- name: of two copies only one is lost
  p1: {play: [Pawn1 = character, V = support vehicle, X = 18100 (on V), Y = 18100 (on V)], hand: ["Scrap = event cost 0; play: discard supports"]}
  steps:
    - p1: [play Scrap, ability X]
  expect: {V: in play, X: in discard, Y: in play}

- name: a vehicle that discards itself is saved
  p1: {play: [Pawn1 = character, V = 05014, X = 18100 (on V)], pool: [V Sp]}
  steps:
    - p1: resolve V Sp
  expect: {V: in play, X: in discard}
