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

- name: under the reprint, an opponent without resources may choose to lose one
  p1: {hand: [It = 20040]}
  steps:
    - p1: play It
    - p2: option 1
  expect: {p2: {deck: 10}}
