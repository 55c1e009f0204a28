- name: two cards drawn together deal one damage
  turn: p2
  p1: {play: [General Kalani]}
  p2: {hand: ["Study = event cost 0; play: draw 2"]}
  steps:
    - p2: play Study
    - p1: pick Pawn2
  expect:
    Pawn2: damage 1
    next: p1

- name: the upkeep's draw deals none
  p1: {play: [General Kalani]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    round: 2
    next: p1
