- name: three zombies last for the phase
  p1: {play: [A = character witch, B = character], hand: [Chant of Resurrection], resources: 1}
  steps:
    - p1: play Chant of Resurrection
    - expect: {A: exhausted, p1: {play: 5}}
    - p2: pass
    - p1: pass
  expect: {p1: {play: [A, B]}, round: 2}

- name: it needs a ready witch
  p1: {play: [A = character witch (exhausted), B = character], hand: [Chant of Resurrection], resources: 1}
  steps:
    - p1: play Chant of Resurrection
  expect: {p1: {play: 2}}

- name: an earlier zombie outlasts the phase
  p1: {play: [W = character witch, Old = 11004], hand: [Chant of Resurrection], resources: 1}
  steps:
    - p1: [play Chant of Resurrection, pick W]
    - p2: pass
    - p1: pass
  expect: {round: 2, p1: {play: [W, Old]}}
