- name: a card buys a big die
  p1: {hand: [It = 09023, X = event]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [1MD]}
    p1: {hand: []}

- name: no card, no removal
  p1: {hand: [It = 09023], resources: 0}
  p2: {pool: [2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: 1}
