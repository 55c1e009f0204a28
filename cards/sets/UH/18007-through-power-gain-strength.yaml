- name: a die goes, and a damage die may resolve for two more
  p1: {hand: [Power = 18007], resources: 2, pool: [1ID, 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Power, pick 2RD, "yes"]
  expect: {Pawn2: damage 3, p1: {pool: [1R]}, p2: {pool: []}}

- name: your own die may go, and indirect damage gains two
  p1: {hand: [It = 18007], resources: 2, pool: ["-", 1ID]}
  steps:
    - p1: [play It, pick -, "yes"]
  expect: {Pawn2: damage 3}
