- name: a focus mills a card
  p1: {play: [A = character die 1F - - - - -, It = 02098]}
  p2: {play: [B = character]}
  luck: [1F]
  steps:
    - p1: [activate A, "yes"]
  expect:
    p2: {deck: 9}
    It: exhausted

- name: other symbols do nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02098]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A]
  expect:
    next: p2
