- name: a blank buys a turn
  p1: {play: [Lord = character sith, Sith Eternal Cultist], pool: ["-", 2RD]}
  p2: {pool: [2MD]}
  steps:
    - p1: [use Sith Eternal Cultist, side 1R]
  expect: {p1: {pool: [1R]}}

- name: without a blank nothing turns
  p1: {play: [Lord = character sith, Sith Eternal Cultist], pool: [2RD]}
  p2: {pool: ["-"]}
  steps:
    - p1: use Sith Eternal Cultist
  expect: {p1: {pool: [2RD]}, p2: {pool: 1}}

- name: it needs a sith
  p1: {play: [Sith Eternal Cultist], pool: ["-", 2RD]}
  steps:
    - p1: use Sith Eternal Cultist
  expect: {p1: {pool: 2}}

- name: only your own dice are removed and turned
  p1: {play: [S = character sith die 1MD 2RD 2ID 1Sh 1R -, Sith Eternal Cultist], pool: [S -]}
  p2: {pool: ["-", 2RD]}
  steps:
    - p1: use Sith Eternal Cultist
  expect: {p1: {pool: []}, p2: {pool: 2}, next: p2}
