- name: it blanks a die and the opponent picks a discard
  p1: {hand: [Hate Grows In You], resources: 0, pool: [2MD, 1Dc]}
  p2: {pool: [3RD], hand: [Ploy = event cost 0, Filler]}
  steps:
    - p1: [play Hate Grows In You, pick 3RD]
    - p2: pick Filler
  expect:
    p2: {pool: ["-"], hand: [Ploy]}

- name: it needs a discard side
  p1: {hand: [Hate Grows In You], resources: 0, pool: [2MD]}
  steps:
    - lacks: [play Hate Grows In You]

- name: it needs melee damage
  p1: {hand: [Hate Grows In You], resources: 0, pool: [2RD, 1Dc]}
  steps:
    - lacks: [play Hate Grows In You]

- name: a modifier counts as melee, and the discard happens though no die can be blanked
  p1:
    hand: [Hate Grows In You]
    play: [A = character die +1MD 1R 1R 1R 1R 1R, B = character die 1Dc 1R 1R 1R 1R 1R]
    pool: [A +1MD, B 1Dc]
  p2: {hand: [Ploy = event]}
  steps:
    - p1: play Hate Grows In You
  expect:
    p1: {pool: [A +1MD, B 1Dc]}
    p2: {discard: [Ploy]}
