- name: you pick the dice and the opponent the sides
  p1: {pool: [2R], hand: [Change of Fate], resources: 9}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Change of Fate, pick 3RD]
    - p2: side 1MD
  expect:
    p1: {pool: [2R]}
    p2: {pool: [1MD]}
