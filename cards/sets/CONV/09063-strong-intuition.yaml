- name: three in, one out
  p1: {hand: [It = 09063], resources: 1, deck: [X = event, Y = event cost 1, Z = event cost 2]}
  steps:
    - p1: [play It, pick Y]
  expect:
    p1: {hand: [X, Z]}

- name: a short draw costs no card
  p1: {hand: [It = 09063], resources: 1, deck: [X = event, Y = event cost 1]}
  steps:
    - p1: play It
  expect:
    p1: {hand: [X, Y]}

- name: a deck of exactly three is enough, and an older card may go
  p1: {hand: [It = 09063, Old = event], resources: 1, deck: [A = event, B = event, C = event]}
  steps:
    - p1: [play It, pick Old]
  expect: {p1: {hand: [A, B, C], deck: 0}}
