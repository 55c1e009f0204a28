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

- name: an empty deck draws nothing and deals nothing
  p1: {play: [22016]}
  p2: {hand: ["Study = event; play: draw 1"], deck: []}
  turn: p2
  steps:
    - p2: play Study
  expect: {next: p1, Pawn2: damage 0}

- name: each opponent's draw deals its own damage
  p1: {play: [22016], hand: ["Study = event; play: for p in players: by p: draw 1"]}
  p2: {}
  p3: {}
  steps:
    - p1: [play Study, pick Pawn2, pick Pawn3]
  expect: {next: p2, Pawn2: damage 1, Pawn3: damage 1}
