- name: a resource and an action
  p1: {play: [A = character, It = 09154]}
  steps:
    - p1: use It
  expect:
    p1: {resources: 1}
    It: exhausted
    next: p1 extra

- name: two copies chain, and each works once
  p1: {play: [A = 09154, B = 09154]}
  steps:
    - p1: [use A, use B]
    - lacks: [use A, use B]
  expect: {p1: {resources: 2}, next: p1 extra}
