- name: one of his dice resolves ahead of the action
  source: its clarification
  turn: p2
  p1: {play: [Kanan Jarrus (elite)], pool: [Kanan Jarrus 1R, Kanan Jarrus 2MD, 2RD], hand: [Cart = support cost 1]}
  steps:
    - p2: activate Pawn2
    - p1: yes
    - offers: [resolve Kanan Jarrus 1R, resolve Kanan Jarrus 2MD]
    - p1: [resolve Kanan Jarrus 1R, play Cart]
  expect:
    Cart: in play
    p1: {pool: [Kanan Jarrus 2MD, 2RD]}
    next: p2

- name: his die is resolved from an opponent's pool too
  luck: [1R]
  p1: {play: [It = 03033, "Gift = plot; action: roll you.characters.dice for opponent"]}
  steps:
    - p1: use Gift
    - p2: pass
    - p1: ["yes", use Gift]
  expect: {p1: {resources: 1}, p2: {resources: 0}}

- name: he resolves a die before an extra action too
  p1: {play: [It = 03033 (elite)], pool: [It 1R, It 1R], hand: [Cart = support cost 0; Ambush, Van = support cost 2]}
  turn: p2
  steps:
    - p2: activate Pawn2
    - p1: [yes, play Cart, yes, play Van]
  expect: {Van: in play, next: p2}
