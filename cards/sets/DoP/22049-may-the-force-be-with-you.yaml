- name: one of the rerolled dice is removed
  luck: [1R, 1MD]
  p1: {hand: [May The Force Be With You], resources: 0, pool: [2Re, 2R]}
  p2: {pool: [3RD, 2RD]}
  steps:
    - p1: [play May The Force Be With You, pick 3RD, pick 2RD]
    - offers: [pick 1R, pick 1MD]
    - p1: pick 1MD
  expect:
    p1: {pool: [2R]}
    p2: {pool: [1R]}

- name: rerolling nothing removes nothing, whatever was rolled before
  turn: p2
  p1: {hand: [May The Force Be With You], resources: 0, pool: [2Re]}
  p2: {play: [Foe = character die 2RD 2RD 2RD 2RD 2RD 2RD]}
  steps:
    - p2: activate Foe
    - p1: [play May The Force Be With You, done]
  expect:
    p2: {pool: 1}

- name: choosing a die that cannot be removed spares the other
  luck: [1R, 1Sh]
  p1: {hand: [May The Force Be With You], pool: [2Re, Mine = 2MD]}
  p2: {play: ["Ward = support; ongoing: you.pool cannot be removed"], pool: [Theirs = 2RD]}
  steps:
    - p1: [play May The Force Be With You, pick Mine 2MD, pick Theirs 2RD, pick Theirs 1Sh]
  expect: {p1: {pool: 1}, p2: {pool: 1}}

- name: your own die must go when it is the only one rerolled
  luck: [1MD]
  p1: {hand: [May The Force Be With You], pool: [2Re, 2R]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play May The Force Be With You, pick 2R, done]
  expect:
    p1: {pool: []}
    p2: {pool: [3RD]}
