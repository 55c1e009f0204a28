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

- name: only an opponent who leads by two is robbed
  p1: {play: [It = 12129 (exhausted)], resources: 1}
  p2: {resources: 2}
  p3: {resources: 3}
  steps:
    - p1: use It
  expect: {p1: {resources: 2}, p2: {resources: 2}, p3: {resources: 2}}
