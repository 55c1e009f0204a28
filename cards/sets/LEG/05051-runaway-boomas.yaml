- name: a resource lends an extra die
  p1: {play: [Runaway Boomas (exhausted)], resources: 1}
  luck: [3ID]
  steps:
    - p1: use Runaway Boomas
    - p2: pass
    - p1: resolve Runaway Boomas 3ID
  expect:
    Pawn2: damage 3
    Runaway Boomas: dice 1
    p1: {resources: 0, pool: []}

- name: the lent die is set aside though an effect keeps it
  p1: {play: [Runaway Boomas], hand: ["Twice = event cost 0; play: resolve one of you.pool keeping it"], resources: 1}
  luck: [2ID]
  steps:
    - p1: use Runaway Boomas
    - p2: pass
    - p1: play Twice
  expect:
    p1: {pool: []}

- name: the lent die stays in the pool when the support leaves play
  p1: {play: [Runaway Boomas], resources: 1}
  p2: {hand: ["Smash = event cost 0; play: discard supports"]}
  luck: [3ID]
  steps:
    - p1: use Runaway Boomas
    - p2: play Smash
  expect: {p1: {pool: 1, discard: 1}}
