- name: a right guess turns dice
  p1: {play: [It = 14050], deck: [A = event cost 2]}
  luck: [1R]
  steps:
    - p1: [activate It, ability It Piloting, number 2, pick It 1R, side 1F]
  expect: {p1: {pool: [It 1F]}}

- name: after a wrong one the opponent picks a die to remove
  p1: {play: [It = 14050], deck: [A = event cost 2], pool: [2MD]}
  steps:
    - p1: [activate It, ability It Piloting, number 1]
    - p2: [pick 2MD]
  expect: {p1: {pool: 1}}

- name: a guess of zero is right for a free card, which stays on the deck
  p1: {play: [It = 14050], deck: [Free = event cost 0, Dodge]}
  luck: [It -]
  steps:
    - p1: [activate It, ability It, number 0, pick It -, side 1R]
  expect: {p1: {pool: [It 1R], deck: [Free, Dodge]}}
