- name: its own die or a shield exhausts a support
  p1: {play: [ETA-2 Interceptor], pool: [ETA-2 Interceptor 1RD, 2Sh, 1R]}
  p2: {play: [Tank = support], pool: [1Sh]}
  steps:
    - p1: use ETA-2 Interceptor
    - offers: [pick ETA-2 Interceptor 1RD, pick 2Sh]
    - p1: pick 2Sh
    - offers: [pick ETA-2 Interceptor, pick Tank]
    - p1: pick Tank
  expect:
    Tank: exhausted
    p1: {pool: [ETA-2 Interceptor 1RD, 1R]}

- name: an exhausted interceptor can spend a shield modifier
  p1: {play: [Pawn1 = character, ETA-2 Interceptor (exhausted)], pool: [+1Sh]}
  p2: {play: [Pawn2 = character, Base = support], pool: [1Sh]}
  steps:
    - p1: use ETA-2 Interceptor
  expect: {Base: exhausted, p1: {pool: []}, p2: {pool: 1}}
