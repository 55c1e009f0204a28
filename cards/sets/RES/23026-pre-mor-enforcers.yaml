- name: a leader's resource brings one more die
  p1: {play: [Enforcers = 23026, A = character leader]}
  steps:
    - p1: use Enforcers
    - p2: pass
    - p1: [activate Enforcers, "yes"]
  expect: {p1: {pool: 2}}

- name: three resources bring two, and no leader adds none
  p1: {play: [Enforcers = 23026 (resources 3)]}
  steps:
    - p1: use Enforcers
    - p2: pass
    - p1: [activate Enforcers, "yes"]
  expect: {p1: {pool: 3}, Enforcers: resources 3}

- name: the extra dice can be declined, and the resources stay
  p1: {play: [A = character, E = 23026 (resources 2)]}
  steps:
    - p1: [activate E, "no"]
  expect: {E: resources 2, p1: {pool: 1}}
