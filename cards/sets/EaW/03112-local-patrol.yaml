- name: the opponent loses a resource
  p1: {hand: [Local Patrol]}
  p2: {resources: 2}
  steps:
    - p1: play Local Patrol
    - p2: option 1
  expect:
    p2: {resources: 1, deck: 10}

- name: or two cards of their deck
  p1: {hand: [Local Patrol]}
  p2: {resources: 2}
  steps:
    - p1: play Local Patrol
    - p2: option 2
  expect:
    p2: {resources: 2, deck: 8}
