- name: playing it gives another action
  p1: {hand: [LL-30 Blaster Pistol], resources: 2}
  steps:
    - p1: play LL-30 Blaster Pistol
  expect:
    next: p1 extra

- name: it redeploys, and its die leaves the pool
  turn: p2
  p1: {play: [Grunt = character (damage 9), Ally = character, LL-30 Blaster Pistol (on Grunt)], pool: [LL-30 Blaster Pistol 1RD]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Grunt]
    - p1: yes
  expect:
    LL-30 Blaster Pistol: on Ally
    p1: {pool: []}
    next: p1

- name: the special turns another die of yours that has a ranged side to turn to
  p1:
    play: [Ally = character die 1RD +2RD 1MD 1Sh 1R -, Monk = character die 1MD 2MD 1F 1Sh 1R -, LL-30 Blaster Pistol (on Ally)]
    pool: [LL-30 Blaster Pistol Sp, Ally -, Monk -, 2R]
  p2: {pool: [3R]}
  steps:
    - p1: resolve LL-30 Blaster Pistol Sp
    - offers: [pick Ally -, pick 2R]
    - p1: pick Ally -
    - offers: [side 1RD, side +2RD]
    - p1: side +2RD
  expect:
    p1: {pool: [Ally +2RD, Monk -, 2R]}

- name: it may turn a second pistol's die, also to a modifier
  p1: {play: [A = character, One = 03022 (on A), Two = 03022 (on A)], pool: [One Sp, Two 1Sh]}
  steps:
    - p1: [resolve One Sp, side +2RD]
  expect: {p1: {pool: [Two +2RD]}}
