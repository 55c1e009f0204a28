- name: everyone gains one and you act again
  p1: {hand: [Truce]}
  steps:
    - p1: play Truce
  expect:
    p1: {resources: 1}
    p2: {resources: 1}
    next: p1 extra
