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

- name: a blue weapon and a gray ability are allowed
  p1: {play: [It = 11056], hand: [Saber = blue upgrade weapon cost 0, Knack = gray upgrade ability cost 0, Push = blue upgrade ability cost 0]}
  steps:
    - has: [play Saber, play Knack]
    - lacks: [play Push]

- name: a C-3PO support frees the choice
  p1: {play: [It = 11056, Pal = 25021]}
  luck: [It 1MD]
  steps:
    - p1: [activate It, "yes", side 1R]
  expect: {p1: {pool: [It 1R]}}
