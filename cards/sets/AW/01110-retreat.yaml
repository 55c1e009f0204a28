- name: the opponent has one action before the phase ends
  p1: {hand: [Retreat], resources: 2}
  p2: {pool: [2RD, 3MD]}
  steps:
    - p1: play Retreat
    - p2: [resolve 2RD, pick Pawn1]
  expect:
    Pawn1: damage 2
    round: 2

- name: the phase also ends if they decline
  source: Card clarifications, Retreat
  p1: {hand: [Retreat], resources: 2}
  steps:
    - p1: play Retreat
    - p2: pass
  expect:
    round: 2

- name: an opponent who has claimed gets no action
  p1: {hand: [Retreat], resources: 2}
  p2: {claimed: true, controls: true, pool: [2RD]}
  steps:
    - p1: play Retreat
  expect:
    round: 2
    Pawn1: damage 0
