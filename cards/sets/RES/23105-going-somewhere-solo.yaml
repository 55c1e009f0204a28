- name: a villain rolls in Greedo
  p1: {play: [A = villain character scoundrel], hand: [Solo = 23105], resources: 1}
  p2: {pool: [1R, 2RD]}
  luck: [Greedo -]
  steps:
    - p1: [play Solo, "yes"]
  expect: {p1: {pool: [Greedo -]}, p2: {pool: [2RD]}}

- name: a hero rolls in Han
  p1: {play: [A = hero character scoundrel], hand: [Solo = 23105], resources: 1}
  p2: {pool: [1R]}
  luck: [1Dc]
  steps:
    - p1: [play Solo, "yes"]
  expect: {p1: {pool: [Han Solo 1Dc]}}

- name: with no removal there is no die
  p1: {play: [A = hero character scoundrel], hand: [Solo = 23105], resources: 1}
  p2: {pool: [2R]}
  steps:
    - p1: play Solo
  expect: {p1: {pool: []}, next: p2}

- name: a neutral team removes a blank and rolls in nothing
  p1: {play: [A = character scoundrel], hand: [Solo = 23105], resources: 1}
  p2: {play: [B = villain character], pool: ["-", 2R]}
  steps:
    - p1: play Solo
  expect: {p1: {pool: []}, p2: {pool: [2R]}, next: p2}
