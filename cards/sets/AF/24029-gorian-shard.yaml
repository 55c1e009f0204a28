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
