- name: only a die with a cost adds a resource
  p1: {play: [Luthen = 23059], pool: [Luthen 1Ri1, 2R]}
  steps:
    - p1: [resolve Luthen 1Ri1, resolve 2R]
  expect: {Luthen: resources 1 damage 1}

- name: two resources resolve a weapon and reroll it
  p1: {play: [Luthen = 23059 (resources 2)], pool: [weapon 2R, 3MD]}
  luck: [1Sh]
  steps:
    - p1: use Luthen
  expect: {Luthen: resources 0, p1: {resources: 2, pool: [1Sh, 3MD]}}

- name: a special that rerolls its die counts by the side resolved
  script: |
    card T1 "Spinner"
      support
      cost 1  die 3RD1 1Sh 1R Sp Sp1 -
      special:
        keep die
        reroll die
  p1: {play: [Luthen = 23059, Spinner], pool: [Spinner Sp], resources: 1}
  luck: [3RD1]
  steps:
    - p1: resolve Spinner Sp
  expect: {Luthen: resources 0}

- name: a special with a cost counts though its die is rerolled
  script: |
    card T1 "Spinner"
      support
      cost 1  die 3RD1 1Sh 1R Sp Sp1 -
      special:
        keep die
        reroll die
  p1: {play: [Luthen = 23059, Spinner], pool: [Spinner Sp1], resources: 1}
  luck: [1Sh]
  steps:
    - p1: resolve Spinner Sp1
  expect: {Luthen: resources 1}

- name: a die that cannot be rerolled is resolved as usual
  p1: {play: [Luthen = 23059 (resources 2), "Ban = support; ongoing: dice cannot be rerolled"], pool: [Luthen 2RD]}
  steps:
    - p1: [use Luthen, pick Pawn2]
  expect: {Pawn2: damage 2, Luthen: dice 1, p1: {pool: []}}

- name: an indirect cost is a cost
  p1: {play: [Luthen = 23059], pool: [Luthen 1Ri1]}
  steps:
    - p1: resolve Luthen 1Ri1
  expect:
    Luthen: resources 1 damage 1

- name: an opponent's weapon die is out of reach
  p1: {play: [Luthen = 23059 (resources 2)]}
  p2: {play: [F = character, W = upgrade weapon die 3MD 1R 1R 1R 1R 1R (on F)], pool: [W 3MD]}
  steps:
    - p1: use Luthen
  expect:
    p2: {pool: [W 3MD]}

- name: a modifier with a cost counts
  p1: {play: [Luthen = 23059], pool: [2RD1, +2RD1], resources: 2}
  steps:
    - p1: [resolve 2RD1, pick +2RD1, pick Pawn2, ability Luthen]
  expect:
    Luthen: resources 2
