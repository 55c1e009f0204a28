- name: a support follows
  p1: {play: [A = character, S = support die 1MD 2RD 3ID 1Sh 1R -, It = 03059 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    S: exhausted

- name: only a ready support of yours with a die can follow, and it brings its mod's die
  p1: {play: [A = character, It = 03059 (on A), Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade mod die 1RD 2RD 3RD 1Sh 1R - (on Jet), Hut = support, Old = support die 1RD 2RD 3RD 1Sh 1R - (exhausted)]}
  p2: {play: [B = character, Foe = support die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: [activate A, "yes"]
  expect: {Jet: exhausted, Hut: ready, Foe: ready, p1: {pool: 3}, next: p2}
