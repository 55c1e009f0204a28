- name: one kind of damage takes one off
  p1: {hand: [Stand Down!], resources: 2, pool: [1MD, 2MD, 1R]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Stand Down!, pick 3RD]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: two kinds make it free
  p1: {hand: [Stand Down!], pool: [1MD, 2ID]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Stand Down!, pick 3RD]
  expect: {p2: {pool: []}}

- name: a modifier's symbol counts, and an opponent's does not
  p1: {hand: [Stand Down!], resources: 1, pool: [+1ID]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Stand Down!, pick 3RD]
  expect:
    p1: {resources: 0}
    p2: {pool: []}

- name: played from an opponent's discard pile, it counts the dice of whoever plays it
  turn: p2
  p1: {discard: [Stand Down!], pool: [1R]}
  p2: {play: [Crone = character witch], hand: [Magical Ichor], resources: 1, pool: [2MD]}
  steps:
    - p2: [play Magical Ichor, pick 1R]
  expect:
    p1: {pool: []}
    p2: {resources: 0}
