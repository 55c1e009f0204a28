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

- name: a set-aside plot is not spotted
  p1: {aside: [P = plot], hand: [It = 24107], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}}
