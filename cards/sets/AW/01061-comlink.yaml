- name: it rerolls any of your dice
  p1: {hand: [Comlink], resources: 2, pool: [2MD, 3MD]}
  p2: {pool: [2RD]}
  luck: [1R]
  steps:
    - p1: [play Comlink, option 1]
    - offers: [done, pick 2MD, pick 3MD]
    - p1: [pick 2MD, done]
  expect:
    p1: {pool: [1R, 3MD]}
    p2: {pool: [2RD]}

- name: or any of an opponent's
  p1: {hand: [Comlink], resources: 2, pool: [2MD]}
  p2: {pool: [2RD, 3RD]}
  luck: [1R, 1Sh]
  steps:
    - p1: [play Comlink, option 2]
    - offers: [done, pick 2RD, pick 3RD]
    - p1: [pick 2RD, pick 3RD]
  expect:
    p1: {pool: [2MD]}
    p2: {pool: [1R, 1Sh]}

- name: the dice come from one opponent only
  p1: {hand: [Comlink], resources: 2, pool: [1R]}
  p2: {pool: [2RD, 3RD]}
  p3: {pool: [2MD]}
  luck: [1Sh, 1Sh]
  steps:
    - p1: [play Comlink, option 2, pick p2, pick 2RD, pick 3RD]
  expect: {p1: {pool: [1R]}, p2: {pool: [1Sh, 1Sh]}, p3: {pool: [2MD]}}
