- name: it goes on blue characters
  p1: {play: [A = blue character, B = red character], hand: [Force Telekinesis], resources: 2}
  steps:
    - p1: play Force Telekinesis
  expect: {Force Telekinesis: on A}

- name: each die turned hurts the host
  p1: {play: [Force Telekinesis (on Pawn1)], pool: [Force Telekinesis Sp, 2MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve Force Telekinesis Sp, pick 2MD, pick 2RD, side 1R, side -]
  expect: {Pawn1: damage 2, p1: {pool: [1R]}, p2: {pool: ["-"]}}

- name: its own die can be one of those turned
  p1: {play: [Force Telekinesis (on Pawn1)], pool: [Force Telekinesis Sp]}
  steps:
    - p1: [resolve Force Telekinesis Sp, pick Force Telekinesis Sp, side 1F]
  expect: {Pawn1: damage 1, p1: {pool: []}}

- name: turning no die does no harm
  p1: {play: [It = 16082 (on Pawn1)], pool: [It Sp, 2MD]}
  steps:
    - p1: [resolve It Sp, done]
  expect: {Pawn1: damage 0, p1: {pool: [2MD]}}
