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
