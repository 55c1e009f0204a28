- name: you name the die and the symbol, and the opponent picks a side without it
  p1: {play: [Kanan = 12055]}
  p2: {play: [Foe = character die 1RD 2RD +3RD 1Sh 1R -], pool: [Foe 1Sh]}
  steps:
    - p1: [activate Kanan, "yes", pick Foe 1Sh, name ranged]
    - offers: [side 1R, side -]
    - p2: side 1R
  expect: {p2: {pool: [Foe 1R]}}

- name: it may be declined
  p1: {play: [Kanan = 12055]}
  steps:
    - p1: [activate Kanan, "no"]
  expect: {next: p2}

- name: among three players you choose who turns the die
  p1: {play: [It = 12055]}
  p2: {pool: [3RD]}
  p3: {}
  luck: [1R]
  steps:
    - p1: [activate It, "yes", pick 3RD, name ranged, pick p3]
    - p3: side -
  expect: {p2: {pool: ["-"]}}
