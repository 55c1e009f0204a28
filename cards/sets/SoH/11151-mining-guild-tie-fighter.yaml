- name: it strikes back at a disruptor
  p1: {pool: [1Dr], play: [A = character]}
  p2: {play: [B = character, It = 11151], resources: 2}
  steps:
    - p1: [resolve 1Dr]
    - p2: ["yes"]
  expect:
    A: damage 1
    It: exhausted

- name: not when nothing is lost
  p1: {pool: [1Dr], play: [A = character]}
  p2: {play: [B = character, It = 11151]}
  steps:
    - p1: [resolve 1Dr]
  expect:
    A: damage 0
    It: ready

- name: a resource taken counts as lost, and the taker is hit
  p1: {play: [It = 11151], resources: 2}
  p2: {}
  p3: {hand: ["Theft = event; play: take 1 resources from opponent"]}
  turn: p3
  steps:
    - p3: play Theft
    - p1: "yes"
  expect: {It: exhausted, Pawn3: damage 1, Pawn2: damage 0}
