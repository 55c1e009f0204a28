- name: turns a die of yours to any ranged side
  p1: {play: [Ace = character die 1RD +2RD 1MD 1Sh 1R -, Pal = character die 1MD 2MD 1Sh 1R 1R -], hand: [Aim], resources: 1, pool: [Ace -, Pal -, 2R]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Aim
    - offers: [pick Ace -, pick 2R]
    - p1: pick Ace -
    - offers: [side 1RD, side +2RD]
    - p1: side +2RD
  expect:
    p1: {pool: [Ace +2RD, Pal -, 2R]}

- name: a die on its only ranged side cannot be turned, and a modifier side will do
  p1: {play: [A = character die 1RD 1MD 1R 1R 1Sh -, B = character die +2RD 1MD 1R 1R 1Sh -], pool: [A 1RD, B 1MD], hand: [It = 01151], resources: 1}
  p2: {pool: [1MD]}
  steps:
    - p1: play It
  expect: {p1: {pool: [A 1RD, B +2RD]}}
