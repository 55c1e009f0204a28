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
