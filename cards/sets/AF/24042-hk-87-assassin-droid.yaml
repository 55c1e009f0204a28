- name: its own guarding stores a resource
  p1: {play: [HK-87 Assassin Droid]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate HK-87 Assassin Droid, pick 2RD]
  expect: {HK-87 Assassin Droid: damage 2 resources 1, p2: {pool: []}}

- name: an opponent's damage stores none
  turn: p2
  p1: {play: [HK-87 Assassin Droid]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
  expect: {HK-87 Assassin Droid: damage 2 resources 0}

- name: up to four stored resources go past shields
  p1: {play: [HK-87 Assassin Droid (resources 5)], pool: [HK-87 Assassin Droid Sp]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [resolve HK-87 Assassin Droid Sp, option 2]
    - lacks: [number 5]
    - p1: number 4
  expect: {Foe: damage 4 shields 2, HK-87 Assassin Droid: resources 1}

- name: or the special gains a resource
  p1: {play: [HK-87 Assassin Droid], pool: [HK-87 Assassin Droid Sp]}
  steps:
    - p1: [resolve HK-87 Assassin Droid Sp, option 1]
  expect: {p1: {resources: 1}}

- name: assigning an opponent's indirect damage is not dealing it
  turn: p2
  p1: {play: [Droid = 24042]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
  expect: {Droid: damage 2 resources 0}

- name: its player's die stores a resource, though shields block it
  p1: {play: [It = 24042, A = character (shields 2)], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick A]
  expect: {It: resources 1}

- name: damage that defeats a teammate stores a resource
  p1: {play: [It = 24042, A = character (damage 9)], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick A]
  expect: {It: resources 1, A: defeated}

- name: its own indirect cost stores a resource
  p1: {play: [It = 24042], pool: [It 2IDi1]}
  steps:
    - p1: resolve It 2IDi1
  expect: {It: resources 1 damage 1}
