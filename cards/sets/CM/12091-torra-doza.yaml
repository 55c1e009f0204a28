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
