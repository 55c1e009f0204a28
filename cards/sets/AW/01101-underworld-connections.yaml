- name: gains a resource once
  p1: {play: [Ace = character, Underworld Connections]}
  steps:
    - p1: use Underworld Connections
    - p2: pass
    - lacks: [use Underworld Connections]
  expect:
    p1: {resources: 1}
    Underworld Connections: exhausted

- name: it is ready again in the next round
  p1: {play: [A = character, It = 01101]}
  steps:
    - p1: use It
    - p2: pass
    - p1: pass
    - p1: use It
  expect: {p1: {resources: 4}}
