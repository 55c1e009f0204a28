- name: on the battlefield that you brought it rerolls twice
  luck: [1R, 1Sh]
  p1: {hand: [Reach The Stars], resources: 9}
  p2: {pool: [2RD], battlefield: Field = battlefield (owner p1)}
  steps:
    - p1: [play Reach The Stars, pick 2RD, pick 1R]
  expect:
    p2: {pool: [1Sh]}
    next: p1 extra

- name: controlling theirs is not enough
  luck: [1R]
  p1: {battlefield: Field = battlefield (owner p2), hand: [Reach The Stars], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Reach The Stars, pick 2RD]
  expect:
    next: p1 extra

- name: your battlefield counts while an opponent holds it, and one die is enough to go on
  p1: {hand: [It = 08029], resources: 1}
  p2: {battlefield: Field = battlefield (owner p1), pool: [3RD]}
  luck: [1MD, 1Sh]
  steps:
    - p1: [play It, pick 3RD, pick 1MD]
  expect: {p2: {pool: [1Sh]}, next: p1 extra}
