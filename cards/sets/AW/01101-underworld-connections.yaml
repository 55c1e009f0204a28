- name: gains a resource once
  p1: {play: [Ace = character, Underworld Connections]}
  steps:
    - p1: use Underworld Connections
    - p2: pass
    - lacks: [use Underworld Connections]
  expect:
    p1: {resources: 1}
    Underworld Connections: exhausted
