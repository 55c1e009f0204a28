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
