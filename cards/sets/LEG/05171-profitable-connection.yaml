- name: you start with three resources
  setup: true
  p1: {play: [A = character die 2R 2R 2R 2R 2R 2R, Profitable Connection]}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    p1: {resources: 3}
    p2: {resources: 2}

- name: it adds to a changed number of starting resources, for each player who has it
  setup: true
  settings: {starting_resources: 0}
  p1: {play: [A = character die 2R 2R 2R 2R 2R 2R, Profitable Connection]}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R, Profitable Connection]}
  steps:
    - p1: [pick p1, done]
    - p2: done
    - p1: pick p1
  expect: {p1: {resources: 1}, p2: {resources: 1}}
