- name: two fallen characters make it cost one
  p1: {hand: [It = 11084], resources: 1, defeated: [X = character, Y = character], pool: [2RD], play: [A = character]}
  p2: {pool: [3MD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It]
    - offers: [done, pick 2RD]
    - p1: [pick 2RD, resolve 1R]
  expect:
    p1: {resources: 1, pool: []}

- name: the losses that count are those of whoever plays it
  p1: {hand: ["Borrow = event cost 0; play: play one of opponent.discard event"], defeated: [A = character, B = character], resources: 1}
  p2: {discard: [It = 11084]}
  steps:
    - p1: play Borrow
  expect: {p1: {resources: 0}}

- name: with no die rerolled, dice of different symbols still resolve
  p1: {hand: [Spark of Hope], resources: 3, pool: [2RD, +1RD, 1R]}
  steps:
    - p1: [play Spark of Hope, done, resolve 1R, resolve 2RD, pick +1RD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 1, pool: []}}
