- name: starts richer
  setup: true
  p1: {play: [It = 03039]}
  p2: {play: [B = character]}
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1]
  expect:
    p1: {resources: 3}
    p2: {resources: 2}

- name: with one on each team, each player gets one more
  setup: true
  p1: {play: [One = 03039 (elite)]}
  p2: {play: [Two = 03039]}
  luck: [One 3R1, One 3R1, Two -]
  steps:
    - p1: [pick p1, done]
    - p2: done
    - p1: pick p1
  expect: {p1: {resources: 3}, p2: {resources: 3}}
