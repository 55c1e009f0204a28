- name: only partisans store a resource
  p1: {play: [Saw Gerrera, Ally = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Saw Gerrera, yes]
    - p2: pass
    - p1: activate Ally
  expect: {Saw Gerrera: resources 1, next: p2}

- name: the special deals up to four and may roll a partisan die
  luck: [1R]
  p1: {play: [Saw Gerrera (resources 5), A = support partisan die 1MD 2RD 3ID 1Sh 1R -, B = support die 1MD 2RD 3ID 1Sh 1R -], pool: [Saw Gerrera Sp]}
  steps:
    - p1: [resolve Saw Gerrera Sp, yes]
  expect: {Pawn2: damage 4, Saw Gerrera: resources 3, p1: {pool: [A 1R]}}

- name: one resource deals one and rolls nothing
  p1: {play: [25023 (elite resources 1)], pool: [Saw Gerrera Sp]}
  steps:
    - p1: resolve Saw Gerrera Sp
  expect: {Pawn2: damage 1, Saw Gerrera: resources 1, p1: {pool: 0}}

- name: his second die is another partisan die
  p1: {play: [25023 (elite resources 2)], pool: [Saw Gerrera Sp]}
  luck: [1R]
  steps:
    - p1: [resolve Saw Gerrera Sp, "yes"]
  expect: {Pawn2: damage 2, Saw Gerrera: resources 0, p1: {pool: [Saw Gerrera 1R]}}

- name: a die already in the pool cannot be rolled in
  p1: {play: [25023 (resources 2), A = character partisan die 1RD 2RD 3RD 1Sh 1R -, B = character partisan die 1RD 2RD 3RD 1Sh 1R -], pool: [Saw Gerrera Sp, A 1RD]}
  luck: [1R]
  steps:
    - p1: [resolve Saw Gerrera Sp, "yes"]
  expect: {p1: {pool: [A 1RD, B 1R]}}
