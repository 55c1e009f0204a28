- name: rounds up
  p1: {pool: [3MD], play: [A = character], battlefield: It = 03155}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 2, pool: []}

- name: a modifier counts, and opposing dice do not
  p1: {battlefield: It = 03155, pool: [+2RD]}
  p2: {pool: [4MD]}
  steps:
    - p1: [claim, ability It]
  expect: {p1: {resources: 1, pool: []}, p2: {pool: 1}}
