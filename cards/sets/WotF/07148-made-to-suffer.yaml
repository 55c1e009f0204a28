- name: each player mills a card for each of their blanks
  p1: {pool: ["-", 1R], hand: [Made to Suffer], resources: 9}
  p2: {pool: ["-", "-"]}
  steps:
    - p1: play Made to Suffer
  expect:
    p1: {deck: 9}
    p2: {deck: 8}

- name: a third player mills too, as far as the deck goes
  p1: {hand: [It = 07148], resources: 1}
  p2: {pool: ["-"]}
  p3: {pool: ["-", "-", 1R], deck: [Filler]}
  steps:
    - p1: play It
  expect:
    p1: {deck: 10}
    p2: {deck: 9}
    p3: {deck: 0}
