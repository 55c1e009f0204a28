- name: a dear card allows two dice at most
  p1: {hand: [Imperial Security], resources: 4}
  p2: {deck: [A = event cost 4], pool: [1R, 2R, 3R]}
  steps:
    - p1: [play Imperial Security, pick p2]
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick 1R, pick 2R]
  expect: {p1: {resources: 2}, p2: {pool: [3R]}}

- name: a cheap card allows fewer
  p1: {hand: [Imperial Security], resources: 4, deck: [A = event cost 1]}
  p2: {pool: [1R]}
  steps:
    - p1: [play Imperial Security, pick p1]
    - offers: [number 0, number 1]
    - p1: number 0
  expect: {p1: {resources: 4}, p2: {pool: 1}}

- name: an empty deck cannot be chosen over another
  p1: {hand: [It = 24022], deck: []}
  p2: {deck: [Top = event cost 0]}
  steps:
    - p1: play It
  expect: {p1: {sees: [Top]}, next: p2}

- name: a card without a cost above zero removes nothing
  p1: {hand: [It = 24022], resources: 2}
  p2: {pool: [2RD], deck: [Top = event cost 0]}
  steps:
    - p1: [play It, pick p2]
  expect: {p1: {resources: 2}, p2: {pool: 1}, next: p2}
