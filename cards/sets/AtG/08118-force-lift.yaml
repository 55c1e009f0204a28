- name: it lifts a cheap support
  p1: {play: [Force Lift (on Pawn1)], pool: [Force Lift Sp]}
  p2: {play: [A = support cost 3, B = support cost 4]}
  steps:
    - p1: [resolve Force Lift Sp, option 2]
  expect: {p2: {hand: [A]}}

- name: or deals two
  p1: {play: [Force Lift (on Pawn1)], pool: [Force Lift Sp]}
  steps:
    - p1: [resolve Force Lift Sp, option 1, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: it goes only on blue
  p1: {play: [A = blue character, B = red character], hand: [Force Lift], resources: 3}
  steps:
    - p1: [play Force Lift]
  expect: {Force Lift: on A}

- name: your own support can be lifted, and goes to its owner
  p1: {play: [A = blue character, It = 08118 (on A), S = support cost 3 (owner p2), Big = support cost 4], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect: {p2: {hand: [S]}, Big: in play}
