- name: she charms and rerolls two dice of any pools
  p1: {play: [Oola = 22105], pool: [2F]}
  p2: {pool: [3RD]}
  luck: [1R, 1R]
  steps:
    - p1: [activate Oola, ability Oola Charm, "yes", pick Pawn2]
  expect: {Pawn2: charm 1, p1: {pool: [1R]}, p2: {pool: [1R]}}

- name: a lone die must be rerolled, though it is yours
  p1: {play: [Ace = character, Oola], pool: [A = 3RD]}
  luck: [A 1R]
  steps:
    - p1: [activate Oola, ability Oola Charm, no]
  expect: {p1: {pool: [A 1R]}}
