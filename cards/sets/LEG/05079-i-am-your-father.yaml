- name: a kept hand lets the die be resolved
  p1: {hand: [I Am Your Father], resources: 2}
  p2: {pool: [A = character 2R, B = character 3MD, upgrade 1RD], hand: [2x Filler]}
  steps:
    - p1: play I Am Your Father
    - offers: [pick A 2R, pick B 3MD]
    - p1: pick A 2R
    - p2: no
  expect:
    p1: {resources: 2}
    p2: {pool: 2, hand: 2}

- name: the whole hand saves it
  p1: {hand: [I Am Your Father], resources: 2}
  p2: {pool: [character 2R], hand: [2x Filler]}
  steps:
    - p1: play I Am Your Father
    - p2: yes
  expect:
    p1: {resources: 0}
    p2: {pool: 1, hand: 0}

- name: an empty hand does not
  p1: {hand: [I Am Your Father], resources: 2}
  p2: {pool: [character 2R]}
  steps:
    - p1: play I Am Your Father
  expect:
    p1: {resources: 2}

- name: a die that cannot be resolved is no choice
  p1: {hand: [I Am Your Father], resources: 2}
  p2: {pool: [A = character 2R, B = character 3MD1, C = character +1RD, D = character -]}
  steps:
    - p1: play I Am Your Father
  expect:
    p1: {resources: 2}

- name: with no die there is nothing to discard for
  p1: {hand: [I Am Your Father], resources: 2}
  p2: {hand: [2x Filler]}
  steps:
    - p1: play I Am Your Father
  expect:
    next: p2

- name: a trooper's blank can be taken by a player who has Advanced Training
  source: Part 8, Resolving opponent's die
  p1: {play: [A = character, Advanced Training], hand: [I Am Your Father], resources: 2}
  p2: {play: [T = character trooper die 1MD 2MD 3MD 1Sh 1R -], pool: [T -]}
  steps:
    - p1: play I Am Your Father
  expect:
    p2: {pool: []}
    T: damage 1

- name: you pay the die's cost, and its disrupt hits its owner
  p1: {hand: [I Am Your Father], resources: 3}
  p2: {play: [A = character die 2Dr1 1MD 1RD 1Sh 1R -], pool: [A 2Dr1], resources: 3}
  steps:
    - p1: play I Am Your Father
  expect: {p1: {resources: 0}, p2: {resources: 1, pool: []}}

- name: an opponent with no character die cannot be the one
  p1: {hand: [I Am Your Father], resources: 2}
  p2: {}
  p3: {pool: [A = character 1R]}
  steps:
    - p1: play I Am Your Father
  expect: {p1: {resources: 1}, p3: {pool: []}}
