- name: the battlefield buys a small die
  p1: {hand: [Instinct = 12136], battlefield: Field = battlefield}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Instinct
  expect: {battlefield: p2, p2: {pool: [3RD]}}

- name: with none to give nothing goes
  p1: {hand: [Instinct = 12136]}
  p2: {pool: [2RD], battlefield: Field = battlefield}
  steps:
    - p1: play Instinct
  expect: {p2: {pool: 1}}

- name: the die may be anyone's, and a special counts as small
  p1: {hand: [It = 12136], battlefield: Field = battlefield, pool: [+2MD]}
  p2: {pool: [3RD, 1R]}
  p3: {pool: [Sp]}
  steps:
    - p1: [play It, pick p2]
    - offers: [pick +2MD, pick 1R, pick Sp]
    - p1: pick Sp
  expect: {battlefield: p2, p3: {pool: []}}
