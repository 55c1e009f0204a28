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
