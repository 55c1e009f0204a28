- name: a reroll
  p1: {hand: [It = 11144], resources: 1, play: [A = yellow character]}
  p2: {pool: [2RD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It, option 1, pick 2RD]
  expect:
    p2: {pool: [1R]}

- name: a lost resource
  p1: {hand: [It = 11144], resources: 1, play: [A = yellow character]}
  p2: {resources: 2, play: [B = character]}
  steps:
    - p1: [play It, option 2]
  expect:
    p2: {resources: 1}

- name: a leader's die
  p1: {hand: [It = 11144], resources: 1, play: [A = yellow character]}
  p2: {pool: [character leader 2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It, option 3]
  expect:
    p2: {pool: [1R]}

- name: nothing without Yellow
  p1: {hand: [It = 11144], resources: 1, play: [A = character]}
  p2: {resources: 2, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    next: p2

- name: the die of a leader's upgrade is not a leader die
  p1: {play: [A = yellow character], hand: [Outpace], resources: 1}
  p2: {play: [B = character leader, Gun = upgrade die 2RD 2RD 2RD 2RD 2RD 2RD (on B)], pool: [Gun 2RD]}
  steps:
    - p1: [play Outpace, option 3]
  expect: {p2: {pool: 1}, next: p2}

- name: an opponent with a resource to lose goes ahead of one without
  p1: {play: [A = yellow character], hand: [It = 11144], resources: 1}
  p2: {}
  p3: {resources: 1}
  steps:
    - p1: [play It, option 2]
  expect: {p3: {resources: 0}, next: p2}
