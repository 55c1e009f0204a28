- name: unresolved dice take equal ones with them
  p1: {hand: [Rally The Covert], resources: 3}
  p2: {pool: [2MD, 3MD]}
  luck: [1RD, 2RD, 1Sh, 1Sh]
  steps:
    - p1: [play Rally The Covert, resolve Mandalorian Super Commando 1RD, pick Pawn2, done, pick 2MD]
  expect: {Pawn1: exhausted, Pawn2: damage 1, p1: {pool: 0}, p2: {pool: [3MD]}}

- name: the dice go together, so one that another protects stays
  p1: {hand: [Rally The Covert], resources: 3}
  p2: {play: [TIE Pilot], pool: [TIE Pilot 1F, 2RD]}
  luck: [1RD, 2RD, 1Sh, 1Sh]
  steps:
    - p1: [play Rally The Covert, done, pick TIE Pilot 1F]
  expect: {p2: {pool: [2RD]}, next: p2}

- name: with no ready character nothing is rolled
  p1: {play: [A = character (exhausted)], hand: ["16099"], resources: 3}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: play Rally The Covert
  expect:
    p1: {pool: []}
    p2: {pool: 2}
    next: p2

- name: a Commando die of your own is not among those removed
  p1: {play: ["07037"], hand: ["16099"], resources: 3, pool: [Mandalorian Super Commando 2RD]}
  luck: [1Sh, 1Sh, 1Sh, 1Sh]
  steps:
    - p1: [play Rally The Covert, done]
  expect:
    p1: {pool: [Mandalorian Super Commando 2RD]}

- name: a modifier that was already in the pool cannot join them
  p1: {hand: ["16099"], resources: 3, pool: [+3RD]}
  luck: [1RD, 1Sh, 1Sh, 1Sh]
  steps:
    - p1: [play Rally The Covert, resolve Mandalorian Super Commando 1RD, pick Pawn2, done]
  expect:
    Pawn2: damage 1
    p1: {pool: [+3RD]}
