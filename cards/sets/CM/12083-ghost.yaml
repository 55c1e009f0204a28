- name: entering play may activate a Spectre of yours
  p1: {play: [Zeb = character spectre, Rex = character], hand: [Ship = 12083], resources: 3}
  p2: {play: [Foe = character spectre]}
  steps:
    - p1: [play Ship, "yes"]
  expect: {Zeb: exhausted, Rex: ready, Foe: ready, next: p1 extra}

- name: its die shields each of its pilots
  p1: {play: [Ship = 12083, A = character (piloting Ship), B = character (piloting Ship), C = character], pool: [Ship 1R]}
  steps:
    - p1: [resolve Ship 1R, "yes"]
  expect: {A: shields 1, B: shields 1, C: shields 0}

- name: an opponent who resolves its die shields nobody
  p1: {play: [A = character pilot (piloting Ship), Ship = 12083], pool: [Ship 1R]}
  p2: {hand: ["Steal = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: play Steal
  expect: {A: shields 0, p2: {resources: 1}, next: p1}

- name: its modifier side triggers it too
  p1: {play: [A = character pilot (piloting Ship), Ship = 12083], pool: [Ship +3RD, 1RD]}
  steps:
    - p1: [resolve 1RD, pick Ship +3RD, pick Pawn2, "yes"]
  expect: {A: shields 1, Pawn2: damage 4}

- name: the Spectre may be left ready
  p1: {play: [A = character spectre], hand: [It = 12083], resources: 3}
  steps:
    - p1: [play It, "no"]
  expect: {A: ready, next: p1 extra}
