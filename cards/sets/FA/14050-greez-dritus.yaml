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
