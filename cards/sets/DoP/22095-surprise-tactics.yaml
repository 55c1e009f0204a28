- name: it takes the battlefield for the next round
  p1: {play: [Surprise Tactics]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
    - p1: yes
  expect:
    battlefield: p1
    next: p1
    p1: {aside: [Surprise Tactics]}
