- name: it draws three and discounts an ability
  p1: {play: [A = character, It = 09068 (on A)], pool: [It Sp], resources: 1, deck: [X = blue upgrade ability cost 2, Y = red upgrade ability cost 0, Z = blue upgrade cost 0]}
  steps:
    - p1: [resolve It Sp, yes]
  expect:
    X: on A
    p1: {hand: [Y, Z], deck: [It], resources: 0}

- name: it needs a Jedi
  p1: {hand: [It = 09068], resources: 1}
  steps:
    - lacks: [play It]

- name: borrowed, it goes under its owner's deck and the borrower draws
  p1: {play: [A = yellow character, Cunning (on A)], pool: [Cunning Sp]}
  p2: {play: [B = character jedi, Jedi Holocron (on B)]}
  steps:
    - p1: resolve Cunning Sp
  expect: {p1: {hand: 3, deck: 7}, p2: {deck: 11}}

- name: its die without the card draws nothing, but still plays an ability
  p1:
    hand: ["X = event cost 0; play: use the special of you.discard upgrade", U = blue upgrade ability cost 1]
    discard: [Jedi Holocron]
  steps:
    - p1: [play X, yes]
  expect: {U: on Pawn1}
