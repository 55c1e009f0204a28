- name: each deck loses a card
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Espionage]}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -]}
  setup: true
  luck: [A 2RD, B 1MD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    p1: {deck: 4, discard: 1}
    p2: {deck: 4, discard: 1}

- name: each of three decks loses a card
  setup: true
  settings: {setup_shields: 0}
  luck: [3MD]
  p1: {play: [A = character die 3MD 3MD 3MD 3MD 3MD 3MD, 05168]}
  p2: {}
  p3: {}
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p1: pick p1
  expect:
    p1: {discard: 1}
    p2: {discard: 1}
    p3: {discard: 1}

- name: an empty deck does not spare the other
  setup: true
  settings: {setup_shields: 0}
  luck: [3MD]
  p1: {play: [A = character die 3MD 3MD 3MD 3MD 3MD 3MD, It = 05168], deck: [5x Filler]}
  p2: {}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {discard: 0}, p2: {discard: 1}}
