- name: the right symbol buys a removal
  luck: [1Sh]
  p1: {hand: [Long Shot], resources: 1}
  p2: {pool: [3MD, 2RD]}
  steps:
    - p1: [play Long Shot, name shield, number 3, pick 3MD, yes]
  expect: {p1: {resources: 0}, p2: {pool: [1Sh]}}

- name: so does the right value
  luck: [1Sh]
  p1: {hand: [Long Shot], resources: 1}
  p2: {pool: [3MD, 2RD]}
  steps:
    - p1: [play Long Shot, name melee, number 1, pick 3MD, yes]
  expect: {p2: {pool: [1Sh]}}

- name: two misses buy nothing
  luck: [1Sh]
  p1: {hand: [Long Shot], resources: 1}
  p2: {pool: [3MD, 2RD]}
  steps:
    - p1: [play Long Shot, name melee, number 3, pick 3MD]
  expect: {p2: {pool: 2}, next: p2}
