- name: a pirate also removes a small die
  p1: {play: [A = character pirate], hand: [Salvage Run], resources: 2, pool: [1R]}
  p2: {resources: 1, pool: [2RD, 3RD]}
  steps:
    - p1: play Salvage Run
  expect: {p1: {resources: 1}, p2: {resources: 0, pool: [3RD]}}

- name: others only steal
  p1: {hand: [Salvage Run], resources: 2}
  p2: {resources: 1, pool: [2RD]}
  steps:
    - p1: play Salvage Run
  expect: {p1: {resources: 1}, p2: {pool: 1}}

- name: with three players, the resource comes from an opponent who has one
  p1: {hand: [It = 15031], resources: 2}
  p2: {}
  p3: {resources: 2}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p3: {resources: 1}}

- name: the die goes though there is no resource to take, and a blank is small enough
  p1: {play: [A = character scoundrel], hand: [It = 15031], resources: 2}
  p2: {pool: ["-", 3RD]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {pool: [3RD]}}
