- name: two resources for two dice and two cards
  p1: {play: [A = blue character], resources: 4, battlefield: B = battlefield, hand: [No Questions Asked]}
  p2: {pool: [1R, 2R]}
  steps:
    - p1: [play No Questions Asked, number 2]
  expect: {p1: {hand: 2, resources: 2}, p2: {pool: 0, resources: 2}}

- name: no cards away from home
  p1: {play: [A = blue character], resources: 1, hand: [No Questions Asked]}
  p2: {pool: [1R]}
  steps:
    - p1: [play No Questions Asked, number 1]
  expect: {p1: {hand: 0}, p2: {pool: 0}}

- name: a battlefield of yours that an opponent holds still draws, also for more resources than dice
  p1: {play: [A = blue character], resources: 3, hand: [No Questions Asked]}
  p2: {pool: [1R], battlefield: B = battlefield (owner p1)}
  steps:
    - p1: [play No Questions Asked, number 3]
  expect: {p1: {hand: 3, resources: 0}, p2: {pool: 0, resources: 3}}

- name: holding an opponent's battlefield draws nothing
  p1: {play: [A = blue character], resources: 1, hand: [No Questions Asked], battlefield: B = battlefield (owner p2)}
  p2: {pool: [1R]}
  steps:
    - p1: [play No Questions Asked, number 1]
  expect: {p1: {hand: 0}, p2: {pool: 0, resources: 1}}
