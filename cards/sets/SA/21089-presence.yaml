- name: with a capital ship it removes any die
  p1: {hand: [Presence], resources: 0, play: [Hulk = support capital-ship], pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Presence
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect:
    p2: {pool: []}

- name: the opponent's ship does not count
  p1: {hand: [Presence], resources: 0}
  p2: {play: [Hulk = support capital-ship], pool: [2RD]}
  steps:
    - p1: play Presence
  expect:
    p2: {pool: [2RD]}

- name: an exhausted ship is spotted, and a lone die of your own must go
  p1: {play: [Pawn1 = character, Tantive IV (exhausted)], pool: [2RD], hand: [Presence]}
  steps:
    - p1: play Presence
  expect: {p1: {pool: 0}}
