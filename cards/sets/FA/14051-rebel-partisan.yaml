- name: losing the last card costs a card and deals a damage
  p1: {play: [It = 14051], hand: [Junk = event], pool: [1R]}
  steps:
    - p1: [reroll with Junk]
  expect: {Pawn2: damage 1, p1: {deck: 9}}

- name: an empty deck cannot pay
  p1: {play: [It = 14051], hand: [Junk = event], pool: [1R], deck: []}
  steps:
    - p1: [reroll with Junk]
  expect: {Pawn2: damage 0}

- name: another card in hand prevents it
  p1: {play: [It = 14051], hand: [Junk = event, More = event], pool: [1R]}
  steps:
    - p1: [reroll with Junk]
  expect: {Pawn2: damage 0}

- name: two last cards discarded at once trigger it once
  p1: {play: [It = 14051], hand: [2x Filler]}
  p2: {pool: [2Dc]}
  turn: p2
  steps:
    - p2: resolve 2Dc
  expect: {Pawn2: damage 1, p1: {deck: 9}}

- name: a discard in the upkeep counts
  p1: {play: [It = 14051], hand: [Junk = event]}
  steps:
    - p1: pass
    - p2: pass
    - p1: pick Junk
  expect: {Pawn2: damage 1, round: 2}
