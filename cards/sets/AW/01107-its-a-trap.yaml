- name: turns two red dice to a symbol that the opponent shows, with no extra action
  source: Errata, It's a Trap
  p1: {hand: [It's a Trap!], resources: 1, pool: [red 2Sh, red 2R, red 2F, blue 2Dr]}
  p2: {pool: [2RD, +1MD]}
  steps:
    - p1: play It's a Trap!
    - offers: [name ranged, name melee]
    - p1: name melee
    - offers: [done, pick 2Sh, pick 2R, pick 2F]
    - p1: [pick 2Sh, pick 2R]
  expect:
    p1: {pool: [1MD, 1MD, 2F, 2Dr]}
    next: p2

- name: may stop at one die
  p1: {hand: [It's a Trap!], resources: 1, pool: [red 2Sh, red 2R]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It's a Trap!, pick 2Sh, done]
  expect:
    p1: {pool: [1RD, 2R]}

- name: an empty pool gives no symbol
  p1: {hand: [It's a Trap!], resources: 1, pool: [red 2Sh]}
  steps:
    - p1: play It's a Trap!
  expect:
    p1: {pool: [2Sh]}
    next: p2

- name: a modifier gives its symbol, and a die may turn to another side of it
  p1: {play: [A = red character die 1RD +2RD 1F 1Sh 1R -], hand: [It = 01107], pool: [A 1RD, blue 1R], resources: 1}
  p2: {pool: [+2RD]}
  steps:
    - p1: play It
    - offers: [pick A 1RD, done]
    - p1: pick A 1RD
  expect: {p1: {pool: [A +2RD, 1R]}, next: p2}
