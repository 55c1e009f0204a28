- name: a die turns to its top side
  luck: [1R]
  p1: {play: [Artoo = 11056]}
  steps:
    - p1: [activate Artoo, "yes"]
  expect: {p1: {pool: [Artoo 1MD]}}

- name: his friend frees the choice
  luck: [1R]
  p1: {play: [Artoo = 11056, 11077]}
  steps:
    - p1: [activate Artoo, "yes", side 2MD]
  expect: {p1: {pool: [Artoo 2MD]}}

- name: he learns no blue abilities
  p1: {play: [Artoo = 11056], hand: [U = blue upgrade ability cost 0, V = blue upgrade cost 0]}
  steps:
    - lacks: [play U]
    - has: [play V]
