- name: two dice go if they total three at most
  p1: {hand: [Mercy Doesn't Defeat The Enemy], resources: 1, pool: [blue 1MD]}
  p2: {pool: [2RD, 1R, 3MD, 4MD]}
  steps:
    - p1: play Mercy Doesn't Defeat The Enemy
    - offers: [pick 2RD, pick 1R, pick 3MD, done]
    - p1: pick 2RD
    - offers: [pick 1R, done]
    - p1: pick 1R
  expect:
    p1: {pool: []}
    p2: {pool: [3MD, 4MD]}

- name: a red die cannot pay
  p1: {hand: [Mercy Doesn't Defeat The Enemy], resources: 1, pool: [red 1MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Mercy Doesn't Defeat The Enemy
  expect:
    p2: {pool: 1}
    next: p2

- name: a modifier pays, and the two dice can be in different pools
  p1: {hand: [Mercy Doesn't Defeat The Enemy], resources: 1, pool: [blue +1MD]}
  p2: {pool: [3RD, 4MD]}
  p3: {pool: [Sp]}
  steps:
    - p1: [play Mercy Doesn't Defeat The Enemy, pick 3RD, pick Sp]
  expect: {p1: {pool: []}, p2: {pool: [4MD]}, p3: {pool: []}}
