- name: he takes one die from a character that you defeat
  luck: [1F]
  p1: {play: [Enoch], pool: [2MD]}
  p2: {play: [Foe = character die 4R 4R 4R 4R 4R 4R (elite damage 9), Mate = character]}
  steps:
    - p1: [resolve 2MD, pick Foe]
    - p2: pass
    - p1: activate Enoch
  expect: {Enoch: dice 2, p1: {pool: [Enoch 1F, Enoch 4R]}}

- name: but none when its own side defeats it
  turn: p2
  p1: {play: [Enoch]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R - (damage 9), Mate = character], pool: [2MD]}
  steps:
    - p2: [resolve 2MD, pick Foe]
  expect: {Enoch: dice 1, Foe: defeated}

- name: the special gains a resource
  p1: {play: [Enoch], pool: [Enoch Sp]}
  steps:
    - p1: [resolve Enoch Sp, option 1]
  expect: {p1: {resources: 1}}

- name: or rolls a cheap red die
  luck: [1R]
  p1: {play: [Enoch, A = red upgrade cost 3 die 1MD 2RD 3ID 1Sh 1R - (on Enoch), B = red support cost 1 die 1MD 2RD 3ID 1Sh 1R -, C = red support cost 4 die 1MD 2RD 3ID 1Sh 1R -, E = blue support die 1MD 2RD 3ID 1Sh 1R -], pool: [Enoch Sp]}
  steps:
    - p1: [resolve Enoch Sp, option 2]
    - offers: [pick A die, pick B die]
    - p1: pick B die
  expect: {p1: {pool: [B 1R]}}

- name: a defeat by your indirect damage gives him a die, which he then rolls
  p1: {play: [It = 24016], hand: ["Bomb = event; play: deal 1 indirect to opponent"]}
  p2: {play: [A = character die 4MD 4MD 4MD 4MD 4MD 4MD (elite damage 9), B = character]}
  luck: [It 1F]
  steps:
    - p1: play Bomb
    - p2: [1 to A, pass]
    - p1: activate It
  expect: {It: dice 2, p1: {pool: 2}}
