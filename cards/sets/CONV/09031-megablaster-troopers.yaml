- name: one stormtrooper die joins it
  p1: {play: [Megablaster Troopers]}
  luck: [3ID, 1R]
  steps:
    - p1: activate Megablaster Troopers
  expect: {p1: {pool: [Megablaster Troopers 3ID, First Order Stormtrooper 1R]}}

- name: with a leader two do
  p1: {play: [Megablaster Troopers, A = leader character]}
  steps:
    - p1: activate Megablaster Troopers
  expect: {p1: {pool: 3}}

- name: a leader support counts, and the stormtrooper dice leave once resolved
  p1: {play: [It = 09031, L = support leader]}
  luck: [3ID, 1R, 1R]
  steps:
    - p1: activate It
    - p2: pass
    - p1: [resolve First Order Stormtrooper 1R, resolve First Order Stormtrooper 1R]
  expect: {p1: {pool: [It 3ID], resources: 2}}
