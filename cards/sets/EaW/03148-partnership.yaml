- name: both and an action
  p1: {play: [A = character, S = support die 1MD 2RD 3ID 1Sh 1R -], hand: [It = 03148], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [yes]
  expect:
    A: exhausted
    S: exhausted
    p1: {resources: 4}
    next: p1 extra

- name: no support, no action
  p1: {play: [A = character], hand: [It = 03148], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: exhausted
    next: p2

- name: with no ready character the support activates, and no action is sold
  p1: {play: [A = character (exhausted), S = support die 1MD 2RD 3ID 1Sh 1R -, Plain = support], hand: [It = 03148], resources: 1}
  steps:
    - p1: play It
  expect:
    S: exhausted
    Plain: ready
    next: p2
