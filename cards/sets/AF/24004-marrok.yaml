- name: a curse is cheaper and gives an action
  p1: {play: [Marrok = 24004], pool: [blue 1F, red 1R], hand: [Hex = downgrade curse cost 1]}
  steps:
    - p1: use Marrok
  expect: {Hex: on Pawn2, p1: {pool: [1R]}, next: p1 extra, Marrok: Guardian}

- name: another downgrade gives none
  p1: {play: [Marrok = 24004], pool: [blue 1F], hand: [Mark = downgrade cost 1]}
  steps:
    - p1: use Marrok
  expect: {Mark: on Pawn2, next: p2}

- name: without a blue die no downgrade is played
  p1: {play: [Marrok], pool: [red 1R], hand: [C = downgrade curse cost 0]}
  p2: {pool: [blue 1R]}
  steps:
    - p1: use Marrok
  expect: {C: in hand, next: p2, p2: {pool: 1}}
