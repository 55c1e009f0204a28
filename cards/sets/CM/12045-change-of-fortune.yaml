- name: only rerolled dice that hit the symbol go
  p1: {hand: [It = 12045], resources: 2}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)], pool: [Foe 1RD, Foe 2RD, 2R]}
  luck: [1R, 3RD]
  steps:
    - p1: [play It, name resource, pick Foe 1RD, pick Foe 2RD, done]
  expect: {p2: {pool: [Foe 3RD, 2R]}}
- name: a die that cannot be rerolled stays, and a rolled modifier goes
  luck: [+2MD]
  p1: {hand: [It = 12045], resources: 2}
  p2: {play: [A = character die 1MD 2MD 1Sh 1R 1F -, U = upgrade die +2MD 2MD 1Sh 1R 1F - (on A), No Room For Failure], pool: [A 2MD, U 1R]}
  steps:
    - p1: [play It, name melee]
    - lacks: [pick A 2MD]
    - p1: [pick U 1R]
  expect: {p2: {pool: [A 2MD]}}
- name: a damage side that Refusal has changed rolls a resource
  luck: [2R]
  p1: {play: [B = character, Refusal (on A)], hand: [It = 12045], resources: 2}
  p2: {play: [A = character die 1MD 2MD 1Sh 1R 1F -], pool: [A 1F]}
  steps:
    - p1: [play It, name resource, pick A 1F]
  expect: {p2: {pool: []}}
