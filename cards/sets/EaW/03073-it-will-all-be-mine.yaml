- name: uses their blank
  p1: {play: [A = character], hand: [It = 03073], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B -, 1Sh]}
  steps:
    - p1: [play It]
    - p1: [side 1R, resolve B 1R]
  expect:
    p1: {resources: 3}
    p2: {pool: [1Sh]}

- name: dice that cannot be turned stay blank, and others are not resolved
  p1: {hand: [It = 03073], resources: 3}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -, Will = 13008B], pool: [B -, 2R]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {pool: [B -, 2R]}, next: p2}

- name: one turned die may modify another
  p1: {hand: [It = 03073], resources: 3}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -, Gun = upgrade die +2RD 1R 1Sh 1F 1Dr - (on B)], pool: [B -, Gun -]}
  steps:
    - p1: [play It, side 2RD, side +2RD, resolve B 2RD, pick Gun +2RD, pick B]
  expect: {B: damage 4, p2: {pool: []}}
