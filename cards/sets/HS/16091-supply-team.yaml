- name: dice are stored and then spent on another
  p1: {play: [Supply Team (resources 1)], pool: ["-", 1R]}
  steps:
    - p1: [use Supply Team, pick -]
    - p2: pass
    - p1: [resolve 1R, "yes"]
  expect: {p1: {resources: 3, discard: [Supply Team]}}

- name: it can wait
  p1: {play: [Supply Team (resources 1)], pool: [1R]}
  steps:
    - p1: [resolve 1R, "no"]
  expect: {p1: {resources: 1}, Supply Team: in play}
