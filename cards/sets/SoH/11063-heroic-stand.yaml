- name: alone against three dice
  p1: {play: [A = character (exhausted)], hand: [Stand = 11063], resources: 2}
  p2: {pool: [1RD, 2MD, 1ID]}
  steps:
    - p1: play Stand
  expect: {A: ready}

- name: two dice are too few
  p1: {hand: [Stand = 11063], resources: 2}
  p2: {pool: [1RD, 2MD, 1R]}
  steps:
    - lacks: [play Stand]

- name: two characters are too many
  p1: {play: [A = character, B = character], hand: [Stand = 11063], resources: 2}
  p2: {pool: [1RD, 2MD, 1ID]}
  steps:
    - lacks: [play Stand]

- name: two opponents' dice are not added up
  p1: {play: [A = character (exhausted)], hand: [Stand = 11063], resources: 2}
  p2: {pool: [1RD, 2MD]}
  p3: {pool: [1ID, 2RD]}
  steps:
    - lacks: [play Stand]

- name: modifiers count, and the only exhausted character is readied though an opponent's
  p1: {hand: [Stand = 11063], resources: 2}
  p2: {play: [B = character (exhausted)], pool: [+1RD, +2MD, 1ID]}
  steps:
    - p1: play Stand
  expect: {B: ready}
