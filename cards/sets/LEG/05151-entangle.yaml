- name: two dice go, worth three at most
  p1: {play: [P = yellow character], hand: [Entangle], resources: 2}
  p2: {pool: [1R, 2RD, 3MD, 4RD, "-"]}
  steps:
    - p1: play Entangle
    - offers: [pick 1R, pick 2RD, pick 3MD, pick -, done]
    - p1: pick 2RD
    - offers: [pick 1R, pick -, done]
    - p1: pick 1R
  expect:
    p2: {pool: [3MD, 4RD, "-"]}
    next: p2

- name: it needs a yellow character
  p1: {hand: [Entangle], resources: 2}
  p2: {pool: [1R]}
  steps:
    - p1: play Entangle
  expect:
    p2: {pool: 1}
    next: p2

- name: a three goes with a special
  p1: {play: [A = yellow character], hand: ["05151"], resources: 2}
  p2: {pool: [3RD, Sp, 1MD, 4MD]}
  steps:
    - p1: [play Entangle, pick 3RD]
    - offers: [pick Sp, done]
