- name: the opponent starts a resource short
  setup: true
  settings: {setup_shields: 0}
  p1: {play: [Blockade, A = character die 9R 9R 9R 9R 9R 9R]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    p1: {resources: 2}
    p2: {resources: 1}
