- name: it may be rerolled once on entering the pool
  luck: ["-", 1R]
  p1: {play: [A = character, Z6 Riot Control Baton (on A)]}
  steps:
    - p1: [activate A, yes]
  expect:
    p1: {pool: [Z6 Riot Control Baton 1R]}
    next: p2

- name: the first roll can be kept
  luck: [2MD]
  p1: {play: [A = character, Z6 Riot Control Baton (on A)]}
  steps:
    - p1: [activate A, no]
  expect:
    p1: {pool: [Z6 Riot Control Baton 2MD]}

- name: it redeploys
  turn: p2
  p1: {play: [A = character (damage 9), B = character, Z6 Riot Control Baton (on A)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    Z6 Riot Control Baton: on B

- name: a reroll of the die does not offer another
  p1: {play: [A = character, It = 02008 (on A)], pool: [It 1R], hand: [Filler]}
  luck: [2MD]
  steps:
    - p1: [reroll with Filler]
  expect: {p1: {pool: [It 2MD]}, next: p2}

- name: resolved at once by FN-2199, it cannot be rerolled
  source: the FAQ
  p1: {play: [FN = 02002], hand: [It = 02008], resources: 3}
  luck: [1R]
  steps:
    - p1: [play It, yes]
  expect: {p1: {pool: [], resources: 1}, next: p2}
