- name: the second resource readies it
  p1: {play: [Pathfinders = 23079 (exhausted resources 1)], pool: [Pathfinders 1R]}
  steps:
    - p1: resolve Pathfinders 1R
    - p2: pass
    - p1: use Pathfinders
  expect: {Pathfinders: ready resources 0}
