- name: "the settings change the opening hand, resources and shields"
  source: Part 5, Setup
  setup: true
  settings: {starting_resources: 4, hand_size: 3, setup_shields: 1}
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: [pick Filler, done]
    - p2: done
    - p1: pick p1
  expect:
    p1: {hand: 3, resources: 4}
    p2: {hand: 3, resources: 4}
    Pawn2: shields 1

- name: a game can start with no resources and no shields
  source: Part 5, Setup
  setup: true
  settings: {starting_resources: 0, setup_shields: 0}
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    p1: {resources: 0}
    Pawn2: shields 0
    next: p1

- name: more set-up shields do not raise the shield limit
  source: Part 5, Setup
  setup: true
  settings: {setup_shields: 5}
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    Pawn2: shields 3

- name: the settings change income and the hand that is drawn up to
  source: Part 5, Upkeep phase
  settings: {income: 3, hand_size: 7}
  p1: {resources: 1}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {resources: 4, hand: 7}
    p2: {resources: 3, hand: 7}
