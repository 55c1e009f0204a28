- name: the new side resolves for one more
  luck: [1R]
  p1: {hand: [Do Or Do Not], pool: [3MD]}
  p2: {pool: [1Sh]}
  steps:
    - p1: [play Do Or Do Not, yes]
  expect:
    p1: {resources: 2, pool: []}

- name: unresolved, it is removed
  luck: [1R]
  p1: {hand: [Do Or Do Not], pool: [3MD]}
  steps:
    - p1: [play Do Or Do Not, no]
  expect:
    p1: {resources: 0, pool: []}

- name: a modifier cannot be resolved, so it is removed
  p1: {hand: [It = 04041], play: [A = character die +1RD 2MD 1F 1Sh 1R -], pool: [A 1R]}
  luck: [A +1RD]
  steps:
    - p1: play It
  expect: {p1: {pool: []}, next: p2}
