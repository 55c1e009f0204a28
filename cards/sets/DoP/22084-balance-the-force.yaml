- name: behind in dice and cards, it removes and shields
  p1: {hand: [Balance The Force], resources: 1}
  p2: {play: [Cart = support], pool: [2RD]}
  steps:
    - p1: [play Balance The Force, pick Pawn1]
  expect:
    Pawn1: shields 2
    p2: {pool: []}

- name: level in cards, it only removes
  p1: {hand: [Balance The Force], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Balance The Force
  expect:
    p2: {pool: []}
    next: p2

- name: level in dice, it cannot be played
  p1: {hand: [Balance The Force], resources: 1, pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - lacks: [play Balance The Force]

- name: a battlefield and a downgrade count as cards of their controller
  p1: {play: [A = character, S = support], hand: [It = 22084], resources: 1}
  p2: {play: [B = character, Mark = downgrade (on A)], battlefield: Field = battlefield, pool: [2RD]}
  steps:
    - p1: [play It, pick A]
  expect: {A: shields 2, p2: {pool: 0}}
