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
