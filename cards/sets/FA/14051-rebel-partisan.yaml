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
