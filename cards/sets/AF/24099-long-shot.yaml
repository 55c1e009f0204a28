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

- name: a blank has the value 0
  luck: ["-"]
  p1: {hand: [It = 24099], resources: 1}
  p2: {pool: [3MD, 2RD]}
  steps:
    - p1: [play It, name melee, number 0, pick 3MD, yes]
  expect: {p2: {pool: ["-"]}}

- name: the value of an X side can be named
  luck: [Bay XRD]
  p1: {hand: [It = 24099], resources: 1}
  p2: {play: [B = character, Bay = 01031], hand: [7x Filler], pool: [Bay XSh, 2RD]}
  steps:
    - p1: [play It, name melee, number 7, pick Bay XSh, yes]
  expect: {p2: {pool: 1}}

- name: a blank can be named
  luck: ["-"]
  p1: {hand: [It = 24099], resources: 1}
  p2: {pool: [3MD, 2RD]}
  steps:
    - p1: [play It, name blank, number 2, pick 3MD, yes]
  expect: {p2: {pool: ["-"]}}
