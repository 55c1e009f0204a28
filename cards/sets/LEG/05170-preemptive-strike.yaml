- name: the opponent starts under fire
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Preemptive Strike]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 2RD, B 1MD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    B: damage 0 shields 0

- name: one opponent of two is chosen
  setup: true
  luck: [A 3MD]
  p1: {play: [A = character die 3MD 3MD 3MD 3MD 3MD 3MD, It = 05170]}
  p2: {}
  p3: {}
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p1: pick p1
    - offers: [pick p2, pick p3]
