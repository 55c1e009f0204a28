- name: a resource and an action
  p1: {play: [A = character, It = 09154]}
  steps:
    - p1: use It
  expect:
    p1: {resources: 1}
    It: exhausted
    next: p1 extra
