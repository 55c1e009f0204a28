- name: the opponent may give up their resources
  p1: {hand: [Abandon All Hope], resources: 3}
  p2: {hand: [2x Filler], resources: 3}
  steps:
    - p1: play Abandon All Hope
    - p2: option 1
  expect:
    p1: {resources: 1}
    p2: {resources: 0, hand: 2}

- name: or their hand
  p1: {hand: [Abandon All Hope, Filler], resources: 2}
  p2: {hand: [2x Filler], resources: 3}
  steps:
    - p1: play Abandon All Hope
    - p2: option 2
  expect:
    p1: {hand: 1}
    p2: {resources: 3, hand: 0}

- name: or whichever they lack
  p1: {hand: [Abandon All Hope], resources: 2}
  p2: {hand: [2x Filler]}
  steps:
    - p1: play Abandon All Hope
    - offers: [option 1, option 2]
    - p2: option 1
  expect:
    p2: {hand: 2}

- name: only the chosen opponent decides and suffers
  p1: {hand: [Abandon All Hope], resources: 3}
  p2: {hand: [Filler], resources: 2}
  p3: {hand: [2x Filler], resources: 4}
  steps:
    - p1: [play Abandon All Hope, pick p3]
    - p3: option 1
  expect: {p1: {resources: 1}, p2: {resources: 2}, p3: {resources: 0, hand: 2}}
