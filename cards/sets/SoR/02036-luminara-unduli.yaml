- name: two more for a unique character
  p1: {play: [A = character, It = 02036, X = unique character die 1MD 2RD 3ID 1Sh 1R -], pool: [It Sp, X 1R, upgrade 2R]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 3}

- name: three more for another
  p1: {play: [A = character, It = 02036, X = character die 1MD 2RD 3ID 1Sh 1R -], pool: [It Sp, X 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 4}

- name: her other special can be resolved, and carries on the chain
  p1: {play: [It = 02036 (elite), A = character die 1MD 2RD 1Sh 1R - -], pool: [It Sp, It Sp, A 1R]}
  steps:
    - p1: [resolve It Sp, resolve It Sp]
  expect: {p1: {pool: [], resources: 4}}
