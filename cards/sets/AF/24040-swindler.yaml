- name: the gap after a gain is dealt
  p1: {play: [Swindler (on Pawn1)], pool: [Swindler Sp], resources: 2}
  p2: {resources: 1}
  steps:
    - p1: [resolve Swindler Sp, pick p1, option 1]
  expect: {Pawn2: damage 2, p1: {resources: 3}}

- name: the gap counts either way, up to four
  p1: {play: [Swindler (on Pawn1)], pool: [Swindler Sp]}
  p2: {resources: 7}
  steps:
    - p1: [resolve Swindler Sp, pick p2, option 2]
  expect: {Pawn2: damage 4, p2: {resources: 6}}

- name: a loss that fails ends it
  p1: {play: [Swindler (on Pawn1)], pool: [Swindler Sp], resources: 2}
  steps:
    - p1: [resolve Swindler Sp, pick p2, option 2]
  expect: {Pawn2: damage 0}

- name: it needs a yellow host
  p1: {play: [Hero = yellow character, Ally = red character], hand: [Swindler], resources: 5}
  steps:
    - p1: play Swindler
  expect: {Swindler: on Hero}

- name: one opponent loses, and the gap to another is dealt
  p1: {play: [A = yellow character, It = 24040 (on A)], pool: [It Sp], resources: 1}
  p2: {resources: 1}
  p3: {resources: 4}
  steps:
    - p1: [resolve It Sp, pick p2, option 2, pick p3]
  expect: {Pawn3: damage 3, Pawn2: damage 0, p2: {resources: 0}}
