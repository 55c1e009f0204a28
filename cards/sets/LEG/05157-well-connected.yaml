- name: a resource for you and a card for them
  p1: {play: [A = yellow character], hand: [Well-Connected]}
  steps:
    - p1: play Well-Connected
    - p2: yes
  expect:
    p1: {resources: 1, hand: 0}
    p2: {hand: 1}

- name: no resource without a yellow character
  p1: {hand: [Well-Connected]}
  steps:
    - p1: play Well-Connected
    - p2: no
  expect:
    p1: {resources: 0}
    p2: {hand: 0}

- name: each opponent decides, even without the spot
  p1: {hand: [Well-Connected]}
  p2: {}
  p3: {}
  steps:
    - p1: play Well-Connected
    - p2: "no"
    - p3: "yes"
  expect: {p1: {resources: 0}, p2: {hand: 0}, p3: {hand: 1}}
