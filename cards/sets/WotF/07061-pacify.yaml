- name: the die's character gets two shields
  p1: {hand: [Pacify], pool: [character 1R]}
  p2: {play: [B = character die 3RD - - - - -], pool: [B 3RD, upgrade 2RD]}
  steps:
    - p1: play Pacify
    - offers: [pick 1R, pick B 3RD]
    - p1: pick B 3RD
  expect:
    B: shields 2
    p2: {pool: [2RD]}

- name: a set-aside character's die has no character in play
  turn: p2
  luck: [1RD, 2RD]
  p1: {hand: [Pacify], resources: 0, battlefield: Field = battlefield}
  p2: {play: [Phasma = 09018, Trooper = 09020]}
  steps:
    - p2: use Phasma
    - p1: [play Pacify, pick First Order Stormtrooper 1RD]
  expect: {Phasma: shields 0, Trooper: shields 0, p2: {pool: 1}}

- name: the reprint shields your own character, up to the limit
  p1: {play: [A = character die 1R 1R 1R 1R 1R - (shields 2)], pool: [A 1R], hand: [20041]}
  p2: {pool: [upgrade 2RD]}
  steps:
    - p1: play Pacify
  expect: {A: shields 3, p1: {pool: []}}
