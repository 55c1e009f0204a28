- name: the opponent divides and you remove the group that they picked
  p1: {play: [Ace = blue character], hand: [Mind Trick], resources: 2, pool: [1Sh]}
  p2: {pool: [2RD, 3MD, 1R]}
  steps:
    - p1: play Mind Trick
    - offers: [done, pick 2RD, pick 3MD, pick 1R]
    - p2: [pick 3MD, done]
    - p1: option 1
  expect:
    p2: {pool: [2RD, 1R]}

- name: or the rest
  p1: {play: [Ace = blue character], hand: [Mind Trick], resources: 2, pool: [1Sh]}
  p2: {pool: [2RD, 3MD, 1R]}
  steps:
    - p1: play Mind Trick
    - p2: [pick 3MD, done]
    - p1: option 2
  expect:
    p2: {pool: [3MD]}
    p1: {pool: [1Sh]}

- name: nothing without a blue character
  p1: {hand: [Mind Trick], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Mind Trick
  expect:
    p2: {pool: [2RD]}
    next: p2

- name: the chosen opponent may leave one group empty
  p1: {play: [Ace = blue character], hand: [Mind Trick], resources: 2}
  p2: {pool: [2RD]}
  p3: {pool: [3MD, 1R]}
  steps:
    - p1: [play Mind Trick, pick p3]
    - p3: done
    - p1: option 2
  expect: {p2: {pool: [2RD]}, p3: {pool: []}}

- name: an opponent with no dice cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {play: [A = blue character], hand: [It = 01147], resources: 2}
  p2: {}
  p3: {pool: [2RD]}
  steps:
    - p1: play It
    - p3: pick 2RD
    - p1: option 1
  expect: {p3: {pool: []}, next: p2}
