- name: the rerolled die may resolve for one more
  luck: [1R]
  p1: {play: [There Is No Try (on Pawn1)], pool: [There Is No Try -]}
  steps:
    - p1: [use There Is No Try, yes]
  expect:
    p1: {resources: 2, pool: []}

- name: declining removes it
  luck: [1R]
  p1: {play: [There Is No Try (on Pawn1)], pool: [There Is No Try -]}
  steps:
    - p1: [use There Is No Try, no]
  expect:
    p1: {resources: 0, pool: []}

- name: a side that cannot be paid for is removed
  luck: [2MD1]
  p1: {play: [There Is No Try (on Pawn1)], pool: [There Is No Try -]}
  steps:
    - p1: use There Is No Try
  expect: {p1: {pool: []}, Pawn2: damage 0, next: p2}
