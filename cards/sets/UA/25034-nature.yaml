- name: your creature removes a die
  p1: {play: [Cat = support creature], hand: [Nature]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Nature
  expect: {p2: {pool: []}}

- name: theirs does not
  p1: {hand: [Nature]}
  p2: {play: [Cat = support creature], pool: [3MD]}
  steps:
    - p1: play Nature
  expect: {p2: {pool: 1}}
