- name: he flies and pays out
  p1: {play: [Han = 13007B (resources 2), Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [activate Han, ability Han Piloting, "yes"]
  expect: {Han: resources 1, Ship: piloted, p1: {resources: 1}}

- name: his defeat hands over your resources
  turn: p2
  p1: {play: [Han = 13007B (damage 11), A = character], resources: 3}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Han]
  expect: {p1: {resources: 0}, p2: {resources: 3}}

- name: each opponent gains all that you lost
  turn: p2
  p1: {play: ["13007B (damage 11)", Pawn1 = character], resources: 3}
  p2: {pool: [2RD]}
  p3: {}
  steps:
    - p2: [resolve 2RD, pick Han Solo]
  expect: {p1: {resources: 0}, p2: {resources: 3}, p3: {resources: 3}}
