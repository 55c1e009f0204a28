- name: trades a die for a die
  p1: {hand: [He Doesn't Like You], pool: [1R, 1Sh]}
  p2: {pool: [2RD, 3MD]}
  steps:
    - p1: play He Doesn't Like You
    - offers: [pick 1R, pick 1Sh]
    - p1: pick 1R
    - offers: [pick 2RD, pick 3MD]
    - p1: pick 3MD
  expect:
    p1: {pool: [1Sh]}
    p2: {pool: [2RD]}

- name: with no die to give, none is removed
  p1: {hand: [He Doesn't Like You]}
  p2: {pool: [2RD]}
  steps:
    - p1: play He Doesn't Like You
  expect:
    p2: {pool: [2RD]}

- name: your die goes even when the opponent has none
  p1: {hand: [It = 01097], pool: [1R]}
  steps:
    - p1: play It
  expect: {p1: {pool: []}, next: p2}
