- name: rolling in hurts, rerolling does not
  p1: {play: [A = character, It = 09053], hand: [X = event]}
  steps:
    - p1: [activate It, yes, pick Pawn2]
    - p2: pass
    - p1: reroll with X
  expect:
    Pawn2: damage 1
    next: p2

- name: it hurts when a card's effect rolls it in
  p1: {play: [It = 09053], hand: ["K = event cost 0; play: roll you.supports.dice"]}
  steps:
    - p1: [play K, yes, pick Pawn2]
  expect: {Pawn2: damage 1, It: ready}
