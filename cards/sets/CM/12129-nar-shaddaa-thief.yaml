- name: exhausted, it robs the rich
  p1: {play: [Thief = 12129 (exhausted)], resources: 1}
  p2: {resources: 3}
  steps:
    - p1: use Thief
  expect: {p1: {resources: 2}, p2: {resources: 2}}

- name: a lead of one is safe
  p1: {play: [Thief = 12129 (exhausted)], resources: 1}
  p2: {resources: 2}
  steps:
    - p1: use Thief
  expect: {p1: {resources: 1}}

- name: ready, it takes nothing
  p1: {play: [Thief = 12129]}
  p2: {resources: 3}
  steps:
    - p1: use Thief
  expect: {p1: {resources: 0}}
