- name: two loyalist dice may come with him
  p1: {play: [Hondo = 15088]}
  luck: [Hondo 1F, Pirate Loyalist 2MD, Pirate Loyalist 1R]
  steps:
    - p1: [activate Hondo, "yes"]
  expect: {p1: {pool: [Hondo 1F, Pirate Loyalist 2MD, Pirate Loyalist 1R]}}

- name: the special deals three once an opponent has lost a resource to you
  p1: {play: [Hondo = 15088], pool: [Hondo Sp, 1Dr]}
  p2: {resources: 1}
  steps:
    - p1: resolve 1Dr
    - p2: pass
    - p1: resolve Hondo Sp
  expect: {Pawn2: damage 3}

- name: disrupting an empty purse leaves it at two
  p1: {play: [Hondo = 15088], pool: [Hondo Sp, 1Dr]}
  steps:
    - p1: resolve 1Dr
    - p2: pass
    - p1: resolve Hondo Sp
  expect: {Pawn2: damage 2}
