- name: everyone starts with three
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, High Stakes]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {resources: 3}, p2: {resources: 3}}

- name: two copies add up
  p1: {play: [It = 16101, A = character die 1R 1R 1R 1R 1R 1R]}
  p2: {play: [Twin = 16101]}
  setup: true
  settings: {setup_shields: 0}
  steps:
    - p1: pick p1
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {resources: 4}, p2: {resources: 4}}
