- name: their die turns to damage
  p1: {pool: [3R], hand: [Inflame]}
  p2: {pool: [2R]}
  steps:
    - p1: [play Inflame]
    - offers: [side 1MD, side 1RD]
    - p1: [side 1MD]
  expect: {p2: {pool: [1MD]}, next: p1 extra}
