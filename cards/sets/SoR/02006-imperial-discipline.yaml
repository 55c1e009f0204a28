- name: needs a Red character
  p1: {hand: [It = 02006], resources: 1, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: turns its bearer's die
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02006 (on A)], pool: [It 1Sh, A 1MD, 3MD]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
    - offers: [side 2RD, side 1R]
    - p1: [side 2RD]
  expect:
    p1: {pool: [A 2RD, 3MD]}

- name: turns another upgrade's die on its bearer, even to a modifier
  p1: {play: [A = red character, B = character die 1MD 2RD 1Sh 1R - -, It = 02006 (on A), Pack = 01066 (on A)], pool: [It 1Sh, Pack 1Dr, B 1Sh]}
  steps:
    - p1: use It
    - offers: [side +2RD, side +3RD]
    - p1: side +3RD
  expect: {p1: {pool: [Pack +3RD, B 1Sh]}}
