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
