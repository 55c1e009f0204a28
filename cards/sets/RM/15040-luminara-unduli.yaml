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

- name: an apprentice who lives on her extra health falls with her
  p1: {play: [Lumi = 15040 (damage 10), A = character apprentice (damage 10), B = character]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Lumi]
  expect: {Lumi: defeated, A: defeated}

- name: a character that an upgrade makes an apprentice is sturdier too
  p1: {play: [Lumi = 15040, A = blue character], hand: [Braid = 12069]}
  steps:
    - p1: [play Braid, pick A]
  expect: {A: health 11, Lumi: health 11}
