- name: four dice turn to four values
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, B = character die 1RD 2RD 3MD 1Sh 1R -, C = character die 1RD 2RD 3MD 1Sh 1R -, D = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Service = 11064], resources: 3, pool: [A 1R, B 1R, C 1R, D 1R]}
  steps:
    - p1: [play Service, pick A 1R, side 1RD, pick B 1R]
    - offers: [side 2RD, side 3MD, side -]
    - p1: [side 2RD, pick C 1R]
    - offers: [side 3MD, side -]
    - p1: [side 3MD, pick D 1R]
  expect: {p1: {pool: [A 1RD, B 2RD, C 3MD, D -]}}
