- name: another die of yours may go to resolve it at once
  p1: {hand: [Jet = 18041], resources: 3, pool: ["-"]}
  luck: [1R]
  steps:
    - p1: [play Jet, activate Jet, "yes"]
  expect: {p1: {resources: 1, pool: []}}

- name: an elite fighter may give up one of its dice to resolve the other
  p1: {play: [It = 18041 (dice 2)]}
  luck: [1R, 2Sh]
  steps:
    - p1: [activate It, "yes", pick It 2Sh]
  expect: {p1: {resources: 1, pool: []}}

- name: its costly side still hurts, and with no other die nothing is offered
  luck: [Gauntlet Fighter 3RDi1]
  p1: {play: [Pawn1 = character, Gauntlet Fighter, Second = 18041], pool: [1R]}
  steps:
    - p1: [activate Gauntlet Fighter, yes, pick Pawn2]
    - p2: pass
    - p1: activate Second
  expect: {Pawn1: damage 1, Pawn2: damage 3, p1: {pool: 1}, next: p2}
