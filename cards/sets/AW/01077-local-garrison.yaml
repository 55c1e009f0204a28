- name: the opponent's income drops by 1
  p1: {play: [A = character, Local Garrison]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {resources: 2}
    p2: {resources: 1}

- name: two copies still leave them 1
  p1: {play: [A = character, 2x Local Garrison]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p2: {resources: 1}

- name: every opponent is short
  p1: {play: [Pawn = character, "01077"]}
  p2: {}
  p3: {}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
  expect: {p1: {resources: 2}, p2: {resources: 1}, p3: {resources: 1}}

- name: it never raises an income of nothing
  settings: {income: 0}
  p1: {play: [Pawn = character, "01077"]}
  steps:
    - p1: pass
    - p2: pass
  expect: {p2: {resources: 0}}
