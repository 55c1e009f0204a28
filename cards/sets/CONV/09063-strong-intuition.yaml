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
