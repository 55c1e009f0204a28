- name: the fallen character's die is rolled for its owner, and you resolve it for free
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1MD 2MD 3ID2 1Sh 1R - (damage 9), B = character]}
  luck: [3ID2]
  steps:
    - p1: [resolve 1RD, pick A, "yes"]
    - expect: {p2: {pool: 1}}
    - p1: option 1
  expect: {B: damage 3, p2: {pool: []}}

- name: or you remove it
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1MD 2MD 3ID2 1Sh 1R - (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, "yes", option 2]
  expect: {B: damage 0, p2: {pool: []}}

- name: a die that cannot be resolved is removed
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1MD 2MD +3MD 1Sh 1R - (damage 9), B = character]}
  luck: [+3MD]
  steps:
    - p1: [resolve 1RD, pick A, "yes", option 1]
  expect: {B: damage 0, p2: {pool: []}}

- name: triggered on a living character, it rolls a die from that card
  luck: [1R]
  p1: {play: [Zuckuss = 11041, It = 12043 (on B)], pool: [Zuckuss Sp]}
  p2: {play: [B = character die 1RD 2RD 3MD 1Sh 1R -, "Watch = support; after you.characters.dice is rolled: gain 1 resource"]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2, "yes", option 1]
  expect: {p1: {resources: 1}, p2: {resources: 1, pool: []}}

- name: a living character whose dice are all in the pool has none to roll
  p1: {play: [Zuckuss = 11041, It = 12043 (on B)], pool: [Zuckuss Sp]}
  p2: {play: [B = character die 1RD 2RD 3MD 1Sh 1R -], pool: [B 2RD]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2]
  expect: {p2: {pool: [B 2RD]}, next: p2}

- name: an elite character gives one die
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1R 1R 1R 1R 1R 1R (elite damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, "yes", option 1]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: declining rolls nothing and asks no more
  p1: {play: [Forced Labor (on A)], pool: [1RD]}
  p2: {play: [A = character die 1R 1R 1R 1R 1R 1R (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, "no"]
  expect: {p1: {resources: 0}, p2: {pool: []}, next: p2}
