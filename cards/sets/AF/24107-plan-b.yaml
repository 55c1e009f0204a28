- name: your plot removes a die
  p1: {play: [Scheme = plot], hand: [Plan B], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: play Plan B
  expect: {p2: {pool: []}}

- name: theirs does not
  p1: {hand: [Plan B], resources: 1}
  p2: {play: [Scheme = plot], pool: [3MD]}
  steps:
    - p1: play Plan B
  expect: {p2: {pool: 1}}
