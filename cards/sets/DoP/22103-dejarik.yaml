- name: you resolve for one more, and they make you remove a die
  p1: {hand: [Dejarik], resources: 0, pool: [1R, 2RD, 2MD]}
  steps:
    - p1: [play Dejarik, option 1, resolve 1R]
    - p2: option 2
    - p1: pick 2MD
  expect:
    p1: {resources: 2, pool: [2RD], discard: [Dejarik]}
    next: p2

- name: you reroll, and they resolve
  luck: [1R]
  p1: {hand: [Dejarik], resources: 0}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Dejarik, option 3, pick 3RD]
    - p2: option 1
  expect:
    p2: {resources: 2}

- name: both players can take the same option, each against the other
  p1: {hand: [Dejarik], pool: [2RD]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Dejarik, option 2]
    - p2: option 2
  expect:
    p1: {pool: []}
    p2: {pool: []}

- name: the opponent who plays along may turn on a third player
  p1: {hand: [Dejarik], pool: [1R, 2RD]}
  p2: {}
  p3: {pool: [3MD]}
  steps:
    - p1: [play Dejarik, pick p2, option 1, resolve 1R]
    - p2: [option 2, pick p3]
  expect:
    p1: {resources: 2, pool: [2RD]}
    p3: {pool: []}

- name: an opponent put out of the game by your choice makes none
  p1: {hand: [Dejarik], pool: [2RD, 1R]}
  p2: {play: [Foe = character (damage 8)]}
  p3: {}
  steps:
    - p1: [play Dejarik, pick p2, option 1, resolve 2RD, pick Foe]
  expect:
    p2: {eliminated: true}
    next: p3
