- name: it goes on a leader
  p1: {play: [Major = red character leader, Monk = blue character], hand: [Architect Of War], resources: 3}
  steps:
    - p1: play Architect Of War
  expect: {Architect Of War: on Major}

- name: one special mills
  p1: {play: [Major = red character, Architect Of War (on Major)], pool: [Architect Of War Sp]}
  steps:
    - p1: [resolve Architect Of War Sp, ability Architect Of War]
  expect: {p2: {discard: 2}}

- name: the other hits
  p1: {play: [Major = red character, Architect Of War (on Major)], pool: [Architect Of War Sp]}
  steps:
    - p1: [resolve Architect Of War Sp, ability Architect Of War 2, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a leader that is a support cannot take it
  p1: {play: [A = character, S = support leader], hand: [Architect Of War], resources: 3}
  steps:
    - lacks: [play Architect Of War]
