- name: everyone starts with three
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, High Stakes]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {resources: 3}, p2: {resources: 3}}
