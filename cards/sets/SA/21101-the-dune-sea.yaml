- name: only the first reroll of a round costs a second card, of their choice
  turn: p2
  luck: [1R]
  p1: {battlefield: The Dune Sea}
  p2: {pool: [2RD], hand: [Ploy = event cost 0, 3x Filler]}
  steps:
    - p2: reroll with Filler
    - p1: yes
    - p2: pick Ploy
    - p1: activate Pawn1
    - p2: reroll with Filler
  expect:
    p2: {hand: [Filler]}
    next: p1

- name: your own reroll is free of it
  p1: {battlefield: The Dune Sea, pool: [2RD], hand: [2x Filler]}
  p2: {hand: [Filler]}
  steps:
    - p1: reroll with Filler
  expect:
    p1: {hand: 1}
    next: p2

- name: each opponent has a first reroll
  turn: p2
  p1: {battlefield: 21101}
  p2: {hand: [2x Filler], pool: [1R]}
  p3: {hand: [2x Filler], pool: [1R]}
  steps:
    - p2: reroll with Filler
    - p1: "yes"
    - p3: reroll with Filler
    - p1: "yes"
  expect: {p2: {hand: 0}, p3: {hand: 0}}
