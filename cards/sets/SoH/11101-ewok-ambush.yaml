- name: one character that is not elite
  p1: {hand: [It = 11101], play: [A = character, X = unique character points 8/10 die 1MD 2RD 3ID 1Sh 1R - (elite)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, option 1]
  expect:
    A: exhausted
    X: ready
    next: p1 extra

- name: several Ewoks
  p1: {hand: [It = 11101], play: [A = character, X = character ewok, Y = character ewok]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, option 2]
    - offers: [done, pick X, pick Y]
    - p1: [pick X, pick Y]
  expect:
    X: exhausted
    Y: exhausted
    A: ready

- name: an elite Ewok may go, and an opponent's may not
  luck: [1R, 1R]
  p1: {play: [A = character ewok die 1MD 1RD 1Sh 1R 1F - (elite), B = character], hand: [It = 11101]}
  p2: {play: [C = character ewok]}
  steps:
    - p1: [play It, option 2]
    - offers: [pick A, done]
    - p1: [pick A]
  expect: {A: exhausted, B: ready, C: ready, next: p1 extra}
