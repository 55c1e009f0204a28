- name: five symbols draw and heal
  p1: {play: [Hero = character (damage 3)], hand: [Prospering Galaxy], resources: 2, pool: [1R, 2R, 1ID, 1Dr, 1Dc, 1Sh]}
  steps:
    - p1: [play Prospering Galaxy, resolve 1R]
    - lacks: [resolve 2R]
    - p1: [resolve 1ID, resolve 1Dr, resolve 1Dc, resolve 1Sh, pick Hero, pick Hero]
  expect: {Hero: damage 1 shields 1, p1: {hand: 2, pool: [2R]}}

- name: four do not
  p1: {hand: [Prospering Galaxy], resources: 2, pool: [1R, 1ID, 1Dr, 1Dc]}
  steps:
    - p1: [play Prospering Galaxy, resolve 1R, resolve 1ID, resolve 1Dr, resolve 1Dc]
  expect: {p1: {hand: 0, pool: []}, next: p2}

- name: a modifier cannot join, since it shares a symbol
  p1: {hand: [It = 24101], resources: 2, pool: [1R, +2R]}
  steps:
    - p1: [play It, resolve 1R]
  expect: {p1: {resources: 1, pool: [+2R]}, next: p2}

- name: a special that rerolls itself still uses up its symbol
  p1: {play: [A = blue character, Saber = 03015 (on A), Bow = 02039 (on A)], hand: [It = 24101], resources: 2, pool: [Saber Sp, Bow Sp, 1Sh]}
  luck: [Saber 2Sh]
  steps:
    - p1: [play It, resolve Saber Sp]
    - offers: [resolve 1Sh, done]
