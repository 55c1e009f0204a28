- name: a die not yet on its first side may go there
  p1: {play: [GNK Droid], pool: [GNK Droid 1R]}
  p2: {play: [A = support die 1MD 2RD 3ID 1Sh 1R -, B = support die 1MD 2RD 3ID 1Sh 1R -], pool: [A 3ID, B 1MD]}
  steps:
    - p1: [resolve GNK Droid 1R, yes]
  expect: {p2: {pool: [A 1MD, B 1MD]}, next: p2}

- name: an opposing die can be turned
  p1: {play: [Ace = character, GNK Droid], pool: [GNK Droid 1R]}
  p2: {play: [Foe = character die 1RD 3RD 1F 1F 1F -], pool: [Foe 3RD]}
  steps:
    - p1: [resolve GNK Droid 1R, yes]
  expect: {p2: {pool: [Foe 1RD]}}
