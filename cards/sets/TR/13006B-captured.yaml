- name: the captive's player pays the captor to go free
  p1: {play: [Hunter = yellow character, Cell = 13006B (exhausted on Mark)]}
  p2: {play: [Mark = red character, Scout = red character], resources: 1}
  turn: p2
  steps:
    - lacks: [activate Mark]
    - has: [activate Scout]
    - p2: use Cell
    - p1: pass
    - has: [activate Mark]
  expect: {Cell: plot exhausted controller p1 titled Closing In, p1: {resources: 1}, p2: {resources: 0}}

- name: the captor can pay themself, and a player with nothing cannot pay
  source: Clarifications, Captured
  p1: {play: [Hunter = yellow character, Cell = 13006B (on Mark)], resources: 1}
  p2: {play: [Mark = red character]}
  turn: p2
  steps:
    - lacks: [use Cell]
    - p2: pass
    - p1: use Cell
  expect: {Cell: titled Closing In, p1: {resources: 1}}

- name: an effect cannot activate the captive
  p1: {play: [Hunter = yellow character, Cell = 13006B (on Mark)]}
  p2: {play: [Mark = red character], hand: ["Rally = event cost 0; play: activate you.characters"]}
  turn: p2
  steps:
    - p2: play Rally
  expect: {Mark: ready}

- name: it is set aside when the captive falls
  p1: {play: [Hunter = yellow character, Cell = 13006B (on Mark)], pool: [2RD]}
  p2: {play: [Mark = red character (damage 8), Scout = red character]}
  steps:
    - p1: [resolve 2RD, pick Mark]
  expect: {Cell: in aside, p1: {discard: []}}

- name: it is set aside rather than returned to hand
  p1: {play: [Hunter = yellow character, Cell = 13006B (on Mark)], hand: ["Recall = event cost 0; play: return cards downgrade to hand"]}
  p2: {play: [Mark = red character]}
  steps:
    - p1: play Recall
  expect: {Cell: in aside, p1: {hand: []}}

- name: a third player can pay the captor
  p1: {play: [Cell = 13006B (on Mark)]}
  p2: {play: [Mark = red character]}
  p3: {resources: 1}
  turn: p3
  steps:
    - p3: use Cell
  expect: {Cell: plot controller p1, p1: {resources: 1}, p3: {resources: 0}}
