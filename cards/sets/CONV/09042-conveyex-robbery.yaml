- name: an opposing die is resolved as yours
  p1: {hand: [Conveyex Robbery], resources: 3, play: [A = scoundrel character], pool: [1MD]}
  p2: {pool: [2R, 3RD]}
  steps:
    - p1: play Conveyex Robbery
    - offers: [pick 2R, pick 3RD]
    - p1: pick 2R
  expect: {p1: {resources: 2}, p2: {pool: [3RD]}}

- name: one die comes from each opponent, in your order
  p1: {hand: [Conveyex Robbery], resources: 3, play: [A = scoundrel character]}
  p2: {pool: [2R, 3RD]}
  p3: {pool: [1R]}
  steps:
    - p1: [play Conveyex Robbery, pick 2R]
    - offers: [resolve 2R, resolve 1R]
    - p1: resolve 1R
  expect: {p1: {resources: 3}, p2: {pool: [3RD]}}

- name: it needs a scoundrel
  p1: {hand: [Conveyex Robbery], resources: 3}
  p2: {pool: [2R]}
  steps:
    - p1: play Conveyex Robbery
  expect: {p2: {pool: [2R]}}

- name: the reprint turns an opponent's discard side on them
  p1: {hand: [Rob = 20191], resources: 3, play: [A = scoundrel character]}
  p2: {pool: [1Dc], hand: [Filler]}
  steps:
    - p1: play Rob
  expect: {p2: {hand: 0, pool: 0}}
