- name: resolves one die without its resource cost
  p1: {battlefield: Rebel War Room, pool: [3RD2, 1R, +1RD], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: [claim, ability Rebel War Room]
    - offers: [resolve 3RD2, resolve 1R]
    - p1: [resolve 3RD2, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 1, pool: [1R, +1RD]}

- name: a cost inside a special is still due
  source: FAQ, Crime Lord and Rebel War Room
  p1: {battlefield: Rebel War Room, play: [Ace = yellow character, Boss = 01023 (on Ace)], pool: [Boss Sp], resources: 6}
  steps:
    - p1: [claim, ability Rebel War Room, pick Pawn2]
  expect:
    p1: {resources: 1}

- name: an indirect cost is still due
  p1: {battlefield: It = 01171, pool: [3MDi1]}
  steps:
    - p1: [claim, ability It, pick Pawn2]
  expect: {Pawn1: damage 1, Pawn2: damage 3}

- name: a cost in indirect damage is still due
  p1: {battlefield: It = 01171, pool: [3MDi1]}
  steps:
    - p1: [claim, ability It, pick Pawn2]
  expect: {Pawn2: damage 3, Pawn1: damage 1}

- name: a special's die cost is waived
  p1: {battlefield: It = 01171, pool: [2Sh1], resources: 0}
  steps:
    - p1: [claim, ability It, pick Pawn1]
  expect: {Pawn1: shields 2}
