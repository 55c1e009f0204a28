- name: two red characters boost a character die
  p1: {hand: [Motivate], resources: 0, play: [A = red character, B = red character], pool: [character 1R, character 2RD, upgrade 3RD]}
  steps:
    - p1: play Motivate
    - offers: [resolve 1R, resolve 2RD]
    - p1: resolve 1R
  expect: {p1: {resources: 2}}

- name: Leia is enough by herself
  p1: {hand: [Motivate], resources: 0, play: [Leia Organa = blue character], pool: [character 1R]}
  steps:
    - p1: play Motivate
  expect: {p1: {resources: 2}}

- name: one red character is not
  p1: {hand: [Motivate], resources: 0, play: [A = red character], pool: [character 1R]}
  p2: {play: [B = red character]}
  steps:
    - p1: play Motivate
  expect: {p1: {resources: 0, pool: [1R]}}

- name: the reprint boosts any symbol, and only a character die
  p1: {play: [A = red character, B = red character], hand: [It = 20107], pool: [blue character 1R, red upgrade 2RD]}
  steps:
    - p1: play It
  expect: {p1: {resources: 2, pool: [2RD]}}
