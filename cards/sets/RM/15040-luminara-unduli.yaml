- name: her apprentices are sturdier, and one rolls in
  p1: {play: [Lumi = 15040, A = character apprentice die 1MD 2RD 3ID 1Sh 1R -, B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Lumi Sp]}
  p2: {play: [C = character apprentice], hand: [Filler]}
  luck: [A 1R]
  steps:
    - p1: [resolve Lumi Sp, option 1, option 3]
  expect: {A: health 11, B: health 10, C: health 10, p1: {pool: [A 1R]}, p2: {hand: 0}}

- name: or she gives a shield
  p1: {play: [Lumi = 15040], pool: [Lumi Sp]}
  steps:
    - p1: [resolve Lumi Sp, option 2, pick Lumi, option 1]
  expect: {Lumi: shields 1}
