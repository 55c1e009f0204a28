- name: of the top two, one goes under and one to hand, and the special plays the bottom card
  p1: {play: [Ship = 15072], deck: [A = support cost 5, B = event, C = event]}
  luck: [Sp]
  steps:
    - p1: [activate Ship, pick A]
    - expect: {p1: {hand: [B], deck: [C, A]}}
    - p2: pass
    - p1: [resolve Ship Sp, option 1]
  expect: {A: in play, p1: {deck: [C]}}

- name: the special resolves another die and leaves it in the pool
  p1: {play: [Ship = 15072], pool: [Ship Sp, 2R]}
  steps:
    - p1: [resolve Ship Sp, option 2]
  expect: {p1: {resources: 2, pool: [2R]}}

- name: a lone card goes to the bottom, not to hand
  p1: {play: [Ship = 15072], deck: [A = event]}
  steps:
    - p1: activate Ship
  expect: {p1: {hand: 0, deck: [A]}}

- name: its special cannot resolve the die being resolved
  p1: {play: [Ship = 15072], pool: [Ship Sp]}
  steps:
    - p1: [resolve Ship Sp, option 2]
  expect: {p1: {pool: 0}, next: p2}

- name: the only card of the deck goes to the bottom
  p1: {play: [A = character, It = 15072], deck: [X = event]}
  steps:
    - p1: activate It
  expect:
    p1: {deck: [X], hand: []}

- name: the die that is kept does not resolve twice
  p1: {play: [A = character, It = 15072], pool: [It Sp, 2RD]}
  steps:
    - p1: [resolve It Sp, option 2, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: [2RD]}

- name: the bottom card is played for free
  p1: {play: [A = character, It = 15072], pool: [It Sp], deck: [Filler, U = upgrade cost 5]}
  steps:
    - p1: [resolve It Sp, option 1]
  expect:
    U: on A
