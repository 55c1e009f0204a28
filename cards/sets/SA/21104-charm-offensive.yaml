- name: any charm removes any character die
  p1: {hand: [Charm Offensive], resources: 0, play: [Ace = character (charm 2)]}
  p2: {pool: [character 2RD, upgrade 3RD]}
  steps:
    - p1: play Charm Offensive
  expect:
    Ace: charm 1
    p2: {pool: [3RD]}

- name: no charm, no removal
  p1: {hand: [Charm Offensive], resources: 0}
  p2: {pool: [character 2RD]}
  steps:
    - p1: play Charm Offensive
  expect:
    p2: {pool: 1}

- name: one token of several pays, and your own character die may go
  p1: {play: [A = character (charm 2)], hand: [It = 21104], pool: [character 1R]}
  p2: {pool: [upgrade 2RD]}
  steps:
    - p1: play It
  expect: {A: charm 1, p1: {pool: 0}, p2: {pool: 1}}
