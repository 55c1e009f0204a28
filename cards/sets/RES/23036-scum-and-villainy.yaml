- name: a second copy buys another removal
  p1: {play: [A = character scoundrel], hand: [Scum = 23036, Junk = event], discard: [Old = 23036], resources: 1}
  p2: {pool: [3RD, 2R, 3Sh]}
  steps:
    - p1: [play Scum, "yes"]
  expect: {Junk: in discard, p2: {pool: [3Sh]}}

- name: the first copy removes one die
  p1: {play: [A = character bounty-hunter], hand: [Scum = 23036, Junk = event], resources: 1}
  p2: {pool: [3RD, 2R]}
  steps:
    - p1: play Scum
  expect: {p2: {pool: [2R]}, next: p2}

- name: it needs a rogue
  p1: {hand: [Scum = 23036], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: play Scum
  expect: {p2: {pool: 1}}

- name: with no damage die removed there is no second removal
  p1: {hand: [It = 23036, X = event], discard: [Old = 23036], resources: 1, play: [A = character bounty-hunter]}
  p2: {pool: [1R]}
  steps:
    - p1: play It
  expect: {p2: {pool: [1R]}, p1: {hand: [X]}, next: p2}
