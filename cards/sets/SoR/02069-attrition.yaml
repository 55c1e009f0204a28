- name: your loss deals one
  p1: {play: [A = character, It = 02069, X = character health 1], pool: [2RD]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 2RD, pick X, pick B]
  expect:
    B: damage 1

- name: theirs does not
  p1: {play: [A = character, It = 02069], pool: [2RD]}
  p2: {play: [B = character, C = character health 1]}
  steps:
    - p1: [resolve 2RD, pick C]
  expect:
    next: p2

- name: two losses at once deal one each
  turn: p2
  p1: {play: [A = character (damage 9), B = character (damage 9), C = character, It = 02069]}
  p2: {hand: ["Bomb = event cost 0; play: deal 1 to opponent.characters"]}
  steps:
    - p2: play Bomb
    - p1: [ability It, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 2}
