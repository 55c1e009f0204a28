- name: activates the chosen non-unique characters
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, B = character die 1MD 2MD 3MD 1Sh 1R -, C = character, Boss = unique character, Tired = character (exhausted)], hand: [Squad Tactics]}
  luck: [A 2RD, B 3MD]
  steps:
    - p1: play Squad Tactics
    - offers: [done, pick A, pick B, pick C]
    - p1: [pick A, pick B, done]
  expect:
    A: exhausted
    B: exhausted
    C: ready
    p1: {pool: [A 2RD, B 3MD]}
    next: p2

- name: all have rolled before any activation's trigger resolves
  p1: {play: ["A = character health 10 die 1RD 2RD 3RD 1Sh 1R -; after self is activated: gain count you.pool resources", B = character die 1MD 2MD 3MD 1Sh 1R -], hand: [Squad Tactics]}
  steps:
    - p1: [play Squad Tactics, pick A, pick B]
  expect:
    p1: {resources: 2}

- name: an exhausted character and a support are left out, and upgrades roll
  p1: {play: [A = character die 1R - - - - -, B = character die 1R - - - - - (exhausted), Tie = 01006, Saber = 01059 (on A)], hand: [It = 01143]}
  steps:
    - p1: play It
    - offers: [pick A, done]
    - p1: pick A
  expect: {p1: {pool: 2}, Tie: ready}
