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
