- name: either kind of cost adds one damage
  p1: {play: [Gorian Shard], pool: [2R1, 3Ri1, 1R], resources: 1}
  steps:
    - p1: [resolve 2R1, resolve 3Ri1, resolve 1R]
  expect: {Pawn2: damage 2, Gorian Shard: damage 1}

- name: against a spent opponent a costly die resolves for less
  luck: [2F]
  p1: {play: [Gorian Shard], pool: [3R1]}
  p2: {play: [Foe = character (exhausted)], pool: [1R]}
  steps:
    - p1: [activate Gorian Shard, yes]
  expect: {p1: {resources: 3}, Foe: damage 1}

- name: an indirect cost is lowered too
  luck: [3IDi1]
  p1: {play: [Gorian Shard]}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - p1: [activate Gorian Shard, yes]
  expect: {Gorian Shard: damage 0, Foe: damage 4}

- name: not while the opponent shows damage
  p1: {play: [Gorian Shard], pool: [3R1]}
  p2: {play: [Foe = character (exhausted)], pool: [1RD]}
  steps:
    - p1: activate Gorian Shard
  expect: {next: p2}

- name: nor while their characters are ready
  p1: {play: [Gorian Shard], pool: [3R1]}
  steps:
    - p1: activate Gorian Shard
  expect: {next: p2}

- name: a special that rerolls its die counts by the side resolved
  script: |
    card T1 "Spinner"
      support
      cost 1  die 3RD1 1Sh 1R Sp Sp1 -
      special:
        keep die
        reroll die
  p1: {play: [Gorian = 24029, Spinner], pool: [Spinner Sp], resources: 1}
  luck: [3RD1]
  steps:
    - p1: resolve Spinner Sp
  expect: {Pawn2: damage 0}

- name: a special with a cost counts though its die is rerolled
  script: |
    card T1 "Spinner"
      support
      cost 1  die 3RD1 1Sh 1R Sp Sp1 -
      special:
        keep die
        reroll die
  p1: {play: [Gorian = 24029, Spinner], pool: [Spinner Sp1], resources: 1}
  luck: [1Sh]
  steps:
    - p1: resolve Spinner Sp1
  expect: {Pawn2: damage 1}

- name: a modifier with a cost counts
  p1: {play: [It = 24029], pool: [1R, +2R1], resources: 1}
  steps:
    - p1: [resolve 1R, pick +2R1]
  expect: {Pawn2: damage 1, p1: {resources: 3}}

- name: a costly die resolved for free still counts
  p1: {play: [It = 24029], hand: [02062], pool: [red 2R1]}
  steps:
    - p1: play Imperial War Machine
  expect: {Pawn2: damage 1}
