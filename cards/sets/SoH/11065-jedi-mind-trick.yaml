- name: the opponent splits the pool and you remove a group
  p1: {hand: [Jedi Mind Trick], resources: 2, play: [A = jedi character]}
  p2: {pool: [2RD, 3RD, 2MD]}
  steps:
    - p1: [play Jedi Mind Trick, pick p2]
    - p2: [pick 2RD, done]
    - p1: option 2
  expect: {p2: {pool: [2RD]}}

- name: or you turn dice of one group
  p1: {hand: [Jedi Mind Trick], resources: 2, play: [A = jedi character], pool: [2RD, 3RD, 2MD]}
  steps:
    - p1: [play Jedi Mind Trick, pick p1]
    - p2: [pick 2RD, pick 3RD, done]
    - p1: option 3
    - offers: [pick 2RD, pick 3RD, done]
    - p1: [pick 3RD, side 1R]
  expect: {p1: {pool: [2RD, 1R, 2MD]}}

- name: it needs a Jedi
  p1: {hand: [Jedi Mind Trick], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Jedi Mind Trick
  expect: {p2: {pool: [2RD]}, next: p2}

- name: the opponent may leave a group empty
  p1: {hand: [It = 11065], resources: 2, play: [A = jedi character]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: [play It, pick p2]
    - p2: done
    - p1: option 2
  expect: {p2: {pool: []}}

- name: the opponent splits your own pool too
  p1: {hand: [It = 20124], resources: 2, play: [A = character jedi], pool: [1R, 2RD]}
  p2: {pool: [1MD]}
  steps:
    - p1: [play It, pick p1]
    - p2: [pick 1R, done]
    - has: [option 1]
