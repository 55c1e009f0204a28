- name: a yellow host may activate
  p1: {play: [A = yellow character, B = yellow character, C = red character], hand: [Donderbus Blaster Pistol], resources: 2}
  steps:
    - p1: [play Donderbus Blaster Pistol]
    - offers: [pick A, pick B]
    - p1: [pick A, yes]
  expect: {A: exhausted, p1: {pool: 1}}

- name: it outlives its host
  turn: p2
  p1: {play: [A = yellow character leader, B = yellow character, Donderbus Blaster Pistol (on A)]}
  p2: {hand: ["K = event cost 0; play: defeat characters leader"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {Donderbus Blaster Pistol: on B}

- name: an exhausted host does not activate
  p1: {play: [Me = yellow character (exhausted), Pal = red character], hand: [Donderbus Blaster Pistol], resources: 2}
  steps:
    - p1: play Donderbus Blaster Pistol
  expect: {p1: {pool: []}, Pal: ready, next: p2}
