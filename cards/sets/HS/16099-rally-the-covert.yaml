- name: unresolved dice take equal ones with them
  p1: {hand: [Rally The Covert], resources: 3}
  p2: {pool: [2MD, 3MD]}
  luck: [1RD, 2RD, 1Sh, 1Sh]
  steps:
    - p1: [play Rally The Covert, resolve Mandalorian Super Commando 1RD, pick Pawn2, done, "yes"]
  expect: {Pawn1: exhausted, Pawn2: damage 1, p1: {pool: 0}, p2: {pool: [3MD]}}
