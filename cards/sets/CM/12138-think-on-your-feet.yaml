- name: a token from a card other than a plot removes a damage die
  p1: {play: [Safe = support (resources 2), Scheme = plot (resources 1)], hand: [Think on Your Feet]}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: play Think on Your Feet
  expect: {Safe: resources 1, Scheme: resources 1, p2: {pool: [1R]}}

- name: with no such token it does nothing
  p1: {play: [Scheme = plot (resources 1)], hand: [Think on Your Feet], resources: 2}
  p2: {play: [Safe = support (resources 2)], pool: [2RD]}
  steps:
    - p1: play Think on Your Feet
  expect: {p2: {pool: [2RD]}}

- name: a token on your battlefield pays, and one on an opposing card does not
  p1: {hand: [Think on Your Feet], battlefield: Field = battlefield (resources 2)}
  p2: {play: [Foe = character (resources 1)], pool: [+2ID, 1R]}
  steps:
    - p1: play Think on Your Feet
  expect: {Field: resources 1, Foe: resources 1, p2: {pool: [1R]}}

- name: the reprint takes the token even with no die to remove
  p1: {play: [Bank = support (resources 2)], hand: [It = 20157]}
  steps:
    - p1: play It
  expect: {Bank: resources 1}
