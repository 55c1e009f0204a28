- name: a small melee die discards cards
  p1: {play: [A = blue character, B = blue character], hand: [Dark Contrition], pool: [2MD, 3MD, 1RD]}
  p2: {hand: [3x Filler]}
  steps:
    - p1: play Dark Contrition
  expect: {p1: {pool: [3MD, 1RD]}, p2: {hand: 1}}

- name: one blue character is too few
  p1: {play: [A = blue character, B = red character], hand: [Dark Contrition], pool: [2MD]}
  p2: {hand: [3x Filler]}
  steps:
    - p1: play Dark Contrition
  expect: {p1: {pool: 1}, p2: {hand: 3}}

- name: a melee die of three is too big
  p1: {hand: [Dark Contrition], play: [A = blue character, B = blue character], pool: [3MD, 1MD, 2RD]}
  p2: {hand: [2x Dodge]}
  steps:
    - p1: play Dark Contrition
  expect: {p1: {pool: [3MD, 2RD]}, p2: {hand: 1}}
