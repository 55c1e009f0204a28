- name: an opposing blank adds two
  p1: {play: [Boss = 16003], pool: [Boss Sp, upgrade 2MD, character 1RD, support 3RD, character 1R]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve Boss Sp, pick Pawn2]
    - offers: [resolve 2MD, resolve 1RD]
    - p1: [resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 5}

- name: his own side's blank adds nothing
  p1: {play: [Boss = 16003], pool: [Boss Sp, upgrade 2MD, "-"]}
  steps:
    - p1: [resolve Boss Sp, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 3}
