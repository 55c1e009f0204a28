- name: a blank sets off the gas without a yellow character
  p1: {play: [A = red character, Gas Bomb (on A)], resources: 1}
  luck: [Gas Bomb -]
  steps:
    - p1: activate A
  expect: {A: damage 2, Pawn2: damage 2, Gas Bomb: in discard, p1: {resources: 0}}

- name: another side does not
  p1: {play: [A = red character, Gas Bomb (on A)], resources: 1}
  luck: [Gas Bomb 1Dr]
  steps:
    - p1: activate A
  expect: {A: damage 0, Gas Bomb: on A}

- name: a rerolled blank discards it though the gas cannot be paid for
  p1: {play: [A = red character, Gas Bomb (on A)], pool: [Gas Bomb 1Dr], hand: [Filler]}
  luck: [Gas Bomb -]
  steps:
    - p1: reroll with Filler
  expect: {A: damage 0, Pawn2: damage 0, Gas Bomb: in discard}
