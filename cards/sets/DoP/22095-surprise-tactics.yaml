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

- name: it may be kept
  p1: {play: [It = 22095]}
  p2: {controls: true}
  steps:
    - p1: pass
    - p2: pass
    - p1: "no"
  expect: {It: in play, battlefield: p2, round: 2}
