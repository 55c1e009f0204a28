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

- name: an opponent with no resources may choose to lose one
  p1: {hand: [Quarrel]}
  p2: {hand: [Filler]}
  p3: {hand: [Filler]}
  steps:
    - p1: [play Quarrel, pick p3]
    - p3: option 1
  expect: {p3: {hand: 1, resources: 0}, p2: {hand: 1}}

- name: the chosen opponent discards from their own hand
  p1: {hand: [Quarrel]}
  p2: {hand: [Filler]}
  p3: {hand: [Filler]}
  steps:
    - p1: [play Quarrel, pick p3]
    - p3: option 2
  expect: {p3: {hand: 0}, p2: {hand: 1}}
