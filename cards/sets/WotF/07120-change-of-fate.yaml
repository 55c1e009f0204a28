- name: you pick the dice and the opponent the sides
  p1: {pool: [2R], hand: [Change of Fate], resources: 9}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Change of Fate, pick 3RD]
    - p2: side 1MD
  expect:
    p1: {pool: [2R]}
    p2: {pool: [1MD]}

- name: the opponent turns a die of yours, and must change its side
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -], hand: [It = 07120], pool: [A -]}
  steps:
    - p1: [play It, pick A -]
    - lacks: [side -]
    - p2: side 1RD
  expect: {p1: {pool: [A 1RD]}}
