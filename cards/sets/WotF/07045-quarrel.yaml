- name: the opponent may lose a resource
  p1: {hand: [Quarrel], resources: 9}
  p2: {resources: 2, hand: [X = event]}
  steps:
    - p1: play Quarrel
    - p2: option 1
  expect:
    p2: {resources: 1, hand: 1}

- name: or a card of their choice
  p1: {hand: [Quarrel], resources: 9}
  p2: {resources: 2, hand: [X = event, Y = event]}
  steps:
    - p1: play Quarrel
    - p2: [option 2, pick Y]
  expect:
    p2: {resources: 2, hand: [X]}
