- name: a die turns to a resource
  p1: {hand: [Reap = 12134], pool: [2RD]}
  p2: {pool: [2MD]}
  steps:
    - p1: play Reap
  expect: {p1: {pool: [1R]}, next: p1 extra}
