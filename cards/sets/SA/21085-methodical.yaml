- name: a harmless blue die is resolved and a damage die removed
  p1: {hand: [Methodical], resources: 1, pool: [blue 2R, blue 2MD, red 1R]}
  p2: {pool: [3RD, 1Sh]}
  steps:
    - p1: play Methodical
  expect:
    p1: {resources: 2, pool: 2}
    p2: {pool: [1Sh]}

- name: a blank cannot pay
  p1: {hand: [Methodical], resources: 1, pool: [blue -]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Methodical
  expect:
    p2: {pool: [3RD]}

- name: a focus can first turn nothing, and a damage modifier is then removed
  p1: {hand: [Methodical], resources: 1, pool: [blue 1F, blue 2MD, red 1R]}
  p2: {pool: [+2ID, 1Sh]}
  steps:
    - p1: [play Methodical, done]
  expect: {p1: {pool: 2}, p2: {pool: [1Sh]}}
