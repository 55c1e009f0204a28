- name: theirs loses one and yours gains one
  p1: {play: [A = blue character, Meditation = 23091 (on A)], pool: [Meditation Sp, 2R]}
  p2: {pool: [3R]}
  steps:
    - p1: resolve Meditation Sp
  expect: {p1: {resources: 3}, p2: {resources: 2}}

- name: only a Blue character takes it
  p1: {play: [A = blue character, B = red character], hand: [Meditation = 23091], resources: 3}
  steps:
    - p1: play Meditation
  expect: {Meditation: on A}
