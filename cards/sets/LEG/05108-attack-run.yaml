- name: a support activates before another action
  p1: {play: [A = support die 1MD 2RD 2ID 1Sh 1R -], hand: [Attack Run]}
  p2: {play: [B = support die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: play Attack Run
  expect:
    A: exhausted
    B: ready
    next: p1 extra

- name: a support that is exhausted or has no die is not activated, but Ambush remains
  p1: {play: [A = character, Shed = support, Tank = support die 1MD 1RD 1Sh 1R 1F - (exhausted)], hand: ["05108"]}
  steps:
    - p1: play Attack Run
  expect:
    Shed: ready
    p1: {pool: []}
    next: p1 extra
