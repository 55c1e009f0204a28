- name: a shield die buys off an opposing damage die
  p1: {play: [Pawn = character, It = 15046], pool: [1Sh, 1MD]}
  p2: {pool: [2RD, 1ID, 1R]}
  steps:
    - p1: [use It]
    - offers: [pick 2RD, pick 1ID]
    - p1: [pick 2RD]
  expect: {It: exhausted, p1: {pool: [1MD]}, p2: {pool: [1ID, 1R]}}

- name: it needs a shield die
  p1: {play: [Pawn = character, It = 15046], pool: [1MD]}
  p2: {pool: [2RD]}
  steps:
    - lacks: [use It]

- name: a shield modifier buys off an indirect modifier
  p1: {play: [A = blue jedi character, It = 15046], pool: [+1Sh, 2MD]}
  p2: {pool: [+2ID, 2Sh]}
  steps:
    - p1: use It
  expect: {It: exhausted, p1: {pool: [2MD]}, p2: {pool: [2Sh]}}
