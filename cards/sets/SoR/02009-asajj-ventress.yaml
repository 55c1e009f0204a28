- name: the opponent's reroll costs a further card of their choice
  source: its clarification
  turn: p2
  p1: {play: [Asajj Ventress]}
  p2: {pool: [2RD], hand: [A = event, B = event, C = event]}
  steps:
    - p2: reroll with A
    - p1: yes
    - offers: [pick B, pick C]
    - p2: pick C
  expect:
    p2: {hand: [B], discard: [A, C]}

- name: she can let it go
  turn: p2
  p1: {play: [Asajj Ventress]}
  p2: {pool: [2RD], hand: [A = event, B = event]}
  steps:
    - p2: reroll with A
    - p1: no
  expect:
    p2: {hand: [B]}

- name: your own reroll and other discards do nothing
  p1: {play: [Asajj Ventress], pool: [2RD], hand: [A = event, B = event]}
  p2: {hand: ["Toss = event cost 0; play: discard one of you.hand", C = event, D = event]}
  steps:
    - p1: reroll with A
    - p2: [play Toss, pick C]
  expect:
    p1: {hand: [B]}
    p2: {hand: [D]}
    next: p1
