- name: the second resource readies it
  p1: {play: [Pathfinders = 23079 (exhausted resources 1)], pool: [Pathfinders 1R]}
  steps:
    - p1: resolve Pathfinders 1R
    - p2: pass
    - p1: use Pathfinders
  expect: {Pathfinders: ready resources 0}

- name: one resource on it is not enough, whatever you hold
  p1: {play: [It = 23079 (exhausted resources 1)], resources: 3}
  steps:
    - p1: use It
  expect: {It: exhausted resources 1, p1: {resources: 3}}
