- name: she may resolve a die of the vehicle or of its mods
  p1: {play: [Torra Doza, Jet = support vehicle die 1R 2R 3R 1Sh 1F -, Gun = upgrade mod die 1R 2R 3R 1Sh 1F - (on Jet)]}
  luck: [Torra Doza 1R, Jet 2R, Gun 3R]
  steps:
    - p1: [activate Torra Doza, "yes", "yes"]
    - offers: [resolve Jet 2R, resolve Gun 3R]
    - p1: resolve Gun 3R
  expect: {p1: {resources: 3, pool: 2}, next: p2}

- name: the vehicle's die is resolved from another player's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [Torra Doza, Jet = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {pool: [Jet 1R]}
  luck: [Torra Doza 2RD]
  steps:
    - p1: [activate Torra Doza, "yes", "yes"]
  expect: {p1: {resources: 1}, p2: {pool: 0}}

- name: an exhausted vehicle's die can be resolved, but not that of an opposing mod on it
  p1: {play: [Torra Doza, Jet = support vehicle die 1MD 2RD 3ID 1Sh 1R - (exhausted)], pool: [Jet 1R]}
  p2: {play: [Fault = 12116 (on Jet)], pool: [Fault 1ID]}
  luck: [Torra Doza 2RD]
  steps:
    - p1: [activate Torra Doza, "yes", "yes"]
  expect: {p1: {resources: 1}, p2: {pool: [Fault 1ID]}, next: p2}

- name: the reprint pays the cost of the die that she resolves
  p1: {play: [Torra = 20290, Jet = support vehicle die 1MD 3ID1 3RD 1Sh 1R -], resources: 1}
  luck: [Torra 2RD, Jet 3ID1]
  steps:
    - p1: [activate Torra, "yes", "yes"]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: [Torra 2RD]}, next: p2}
