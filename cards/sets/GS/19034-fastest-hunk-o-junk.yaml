- name: a vehicle that rolls no damage may remove a die
  p1:
    play:
      - Jet = support vehicle die 1RD 2RD +2RD 1Sh 1R -
      - Bus = support vehicle die 1RD 2RD +2RD 1Sh 1R -
      - Spent = support vehicle die 1RD 2RD +2RD 1Sh 1R - (exhausted)
      - Tower = support die 1RD 2RD +2RD 1Sh 1R -
      - Gun = upgrade die 1RD 2RD +2RD 1Sh 1R - (on Jet)
    hand: ["Fastest Hunk O' Junk"]
    resources: 1
  p2: {pool: [3MD]}
  luck: [Jet 1R, Gun 2RD]
  steps:
    - p1: play Fastest Hunk O' Junk
    - offers: [pick Jet, pick Bus]
    - p1: [pick Jet, yes, pick 3MD]
  expect:
    Jet: exhausted
    p2: {pool: []}

- name: a damage modifier is damage
  p1: {play: [Jet = support vehicle die 1RD 2RD +2RD 1Sh 1R -], hand: ["Fastest Hunk O' Junk"], resources: 1}
  p2: {pool: [3MD]}
  luck: [Jet +2RD]
  steps:
    - p1: play Fastest Hunk O' Junk
  expect:
    p2: {pool: [3MD]}
    next: p2

- name: no activation, no removal
  p1: {hand: ["Fastest Hunk O' Junk"], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: play Fastest Hunk O' Junk
  expect:
    p2: {pool: [3MD]}
    next: p2

- name: of an elite vehicle's two dice, one that shows no damage is enough
  source: FAQ, Clone Trooper with Training
  luck: [2RD, 1R]
  p1: {play: [Jet = unique support vehicle die 1RD 2RD 3RD 1Sh 1R - (dice 2)], hand: [Fastest Hunk O' Junk], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Fastest Hunk O' Junk, "yes", pick 3MD]
  expect: {p2: {pool: []}}

- name: a mod's damage does not bar the removal
  p1: {play: [Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R -, M = upgrade mod die 2MD 2MD 2MD 2MD 2MD 2MD (on Jet)], hand: [It = 19034], resources: 1}
  p2: {pool: [3MD]}
  luck: [Jet 1R]
  steps:
    - p1: [play It, "yes", pick 3MD]
  expect: {p2: {pool: []}}
