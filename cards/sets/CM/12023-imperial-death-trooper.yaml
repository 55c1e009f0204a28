- name: he guards Krennic
  p1: {play: [It = 12023, Boss = 12021]}
  expect: {It: Guardian}

- name: his die copies another of yours
  p1: {play: [It = 12023], pool: [It -, 2RD, 2R]}
  p2: {pool: [1R]}
  steps:
    - p1: [use It]
    - offers: [side 2RD1, side +2RD]
    - p1: [side +2RD]
  expect: {It: not Guardian}

- name: one of his two dice copies the other
  p1: {play: [It = 12023 (elite)], pool: [It -, It 2RD1]}
  steps:
    - p1: [use It, pick It -]
    - offers: [side 2RD1, side +2RD]

- name: symbol and value must come from one die
  p1: {play: [It = 12023], pool: [It -, 2R, 1MD, 3RD]}
  p2: {pool: [1RD]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It -, 2R, 1MD, 3RD]}, next: p2}
