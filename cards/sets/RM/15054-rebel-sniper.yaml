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

- name: an upgrade's die does not qualify
  p1: {play: [Rebel Sniper, U = upgrade die 1R 1R 1R 1R 1R 1R (on Rebel Sniper)], pool: [U 1R, Rebel Sniper 1Dc], hand: [Filler]}
  p2: {hand: [3x Filler]}
  steps:
    - p1: use Rebel Sniper
  expect: {p2: {hand: 1}, p1: {hand: 0, pool: [U 1R]}}
