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
