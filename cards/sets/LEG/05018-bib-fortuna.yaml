- name: it rolls in another friendly character's die
  p1: {play: [Bib Fortuna (elite), A = character die 1MD 2RD 2ID 1Sh 1R - (exhausted), B = character die 1MD 2RD 2ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [Bib Fortuna Sp]}
  p2: {play: [Foe = character die 1MD 2RD 2ID 1Sh 1R -]}
  luck: [A 2RD]
  steps:
    - p1: resolve Bib Fortuna Sp
    - offers: [pick A die, pick B die]
    - p1: pick A die
  expect:
    p1: {pool: [A 2RD]}

- name: a die that is already in the pool is not rolled again
  p1: {play: [It = 05018, A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [It Sp, A 1MD]}
  luck: [B 2RD]
  steps:
    - p1: resolve It Sp
  expect:
    p1: {pool: [A 1MD, B 2RD]}

- name: an exhausted elite gives one die, and his own or an upgrade's none
  p1: {play: [Bib Fortuna (elite), A = character die 1R 1R 1R 1R 1R 1R (elite exhausted), U = upgrade die 1F 1F 1F 1F 1F 1F (on A)], pool: [Bib Fortuna Sp]}
  steps:
    - p1: resolve Bib Fortuna Sp
  expect: {p1: {pool: [A 1R]}}
