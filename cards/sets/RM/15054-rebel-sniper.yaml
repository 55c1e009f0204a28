- name: a card buys a stronger shot
  p1: {play: [It = 15054], hand: [Junk = event], pool: [It 2RD, 1RD]}
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {discard: [Junk], pool: [1RD]}}

- name: an empty hand buys nothing
  p1: {play: [It = 15054], pool: [It 2RD]}
  steps:
    - p1: [use It]
  expect: {p1: {pool: 1}, next: p2}
