- name: the opponent picks the die, and Han activates
  p1: {hand: [It = 11108], resources: 3, play: [A = character, Han = 01046]}
  p2: {pool: [2RD, 3MD, 1R], play: [B = character]}
  steps:
    - p1: [play It, pick Han, ability It, "yes"]
    - offers: [pick 2RD, pick 3MD]
    - p2: [pick 2RD]
    - p1: ["yes", "no"]
  expect:
    Han: exhausted
    p2: {pool: [3MD, 1R]}
    next: p1 extra

- name: declining leaves Han ready
  p1: {hand: [It = 11108], resources: 3, play: [A = character, Han = 01046]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It, pick Han, ability It, "no", "no"]
  expect:
    Han: ready
    next: p1 extra

- name: another bearer stays ready
  p1: {hand: [It = 11108], resources: 3, play: [A = character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It, "yes"]
  expect:
    A: ready
    p2: {pool: []}
    next: p1 extra

- name: discarded to the upgrade limit, it does not activate Han
  p1: {play: [Han = 11096, U = upgrade (on Han), V = upgrade (on Han), W = upgrade (on Han)], hand: [It = 11108], resources: 3, replaced: true}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick It, "yes"]
  expect: {Han: ready, p2: {pool: 0}, next: p1 extra}

- name: with no damage die to remove Han stays ready
  p1: {play: [Han = 01046], hand: [Gun = 11108], resources: 3}
  p2: {pool: [1R]}
  steps:
    - p1: [play Gun, ability Gun, "yes"]
  expect: {Han: ready, next: p1 extra}
