- name: rolling damage lets a resource remove an opposing damage die
  p1: {play: [Skreek, Jet = support vehicle], resources: 1}
  p2: {pool: [3MD, 1R]}
  luck: [2RD]
  steps:
    - p1: [activate Skreek, ability Skreek Piloting, "yes", "yes"]
  expect: {Jet: piloted, p1: {resources: 0}, p2: {pool: [1R]}}

- name: rolling anything else does not
  p1: {play: [Skreek], resources: 1}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: [activate Skreek, ability Skreek Piloting]
  expect: {p2: {pool: [3MD]}, next: p2}

- name: damage on his upgrade's die is not enough
  p1: {play: [Skreek = 15028, Gun = upgrade die 1RD 1RD 1RD 1RD 1RD 1RD (on Skreek)], resources: 1}
  p2: {pool: [3RD]}
  luck: [Skreek 1R]
  steps:
    - p1: [activate Skreek, ability Skreek]
  expect: {p2: {pool: [3RD]}, next: p2}

- name: the reprint removes an indirect modifier, but no harmless die
  p1: {play: [20235], resources: 1}
  p2: {pool: [+2ID, 2R]}
  luck: [2RD]
  steps:
    - p1: [activate Skreek, ability Skreek, "yes"]
  expect: {p1: {resources: 0}, p2: {pool: [2R]}}
