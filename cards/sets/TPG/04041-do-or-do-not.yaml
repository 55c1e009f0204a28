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
