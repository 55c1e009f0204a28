- name: both dice hit one character
  p1: {hand: [It = 11126], resources: 1, pool: [1RD, 2RD, 3MD], play: [A = character]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It, pick B]
    - offers: [done, resolve 1RD, resolve 2RD]
    - p1: [resolve 1RD, resolve 2RD]
  expect:
    B: damage 5

- name: a modifier is one of the two, and is raised too
  p1: {hand: [It = 11126], resources: 1, pool: [2RD, +1RD, 3RD]}
  steps:
    - p1: [play It, pick Pawn2, resolve 2RD, pick +1RD]
  expect: {Pawn2: damage 5, p1: {pool: [3RD]}, next: p2}

- name: the second die is not turned on another once the target falls
  p1: {hand: [It = 11126], resources: 1, pool: [2RD, 3RD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [play It, pick B, resolve 2RD, resolve 3RD]
  expect: {B: defeated, C: damage 0}

- name: supports that take damage like characters can be the target
  p1: {hand: [It = 11126], resources: 1, pool: [1RD, 2RD]}
  p2: {play: [B = character, Guard = 25011, Outpost = 23023, Hut = support]}
  steps:
    - p1: play It
    - offers: [pick Pawn1, pick B, pick Guard, pick Outpost]
    - p1: [pick Outpost, resolve 1RD, resolve 2RD]
  expect: {Outpost: damage 5}

- name: a target that none of the dice can hit is not offered
  p1: {hand: [It = 11126], resources: 1, pool: [vehicle support 2RD]}
  p2: {play: [B = character, Babu = 14049]}
  steps:
    - p1: play It
    - offers: [pick Pawn1, pick B]
