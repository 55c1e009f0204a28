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
