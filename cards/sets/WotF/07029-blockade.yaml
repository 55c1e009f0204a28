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

- name: of two opponents only the chosen one loses
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Blockade]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -]}
  p3: {play: [C = character die 1MD 2RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 2RD, B 1MD, C 1MD]
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p1: [pick p1, pick p3]
  expect: {p1: {resources: 2}, p2: {resources: 2}, p3: {resources: 1}}
