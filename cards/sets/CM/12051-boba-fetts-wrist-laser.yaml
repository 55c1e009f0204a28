- name: Boba earns an action
  script: |
    card X1 "Boba Fett"
      character health 9
  p1: {play: [X1], hand: [Laser = 12051], resources: 1}
  steps:
    - p1: [play Laser, "yes"]
  expect: {next: p1 extra}

- name: others earn none
  p1: {hand: [Laser = 12051], resources: 1}
  steps:
    - p1: play Laser
  expect: {next: p2}

- name: a card from hand keeps it
  p1: {play: [A = character, Laser = 12051 (on A)], hand: [Filler], pool: [Laser 1Dr]}
  steps:
    - p1: [resolve Laser 1Dr, "yes"]
  expect: {Laser: on A, p1: {hand: 0}}

- name: without that it is lost
  p1: {play: [A = character, Laser = 12051 (on A)], hand: [Filler], pool: [Laser 1Dr]}
  steps:
    - p1: [resolve Laser 1Dr, "no"]
  expect: {Laser: in discard, p1: {hand: 1}}

- name: resolved as a modifier with an empty hand, it is lost
  p1: {play: [A = character, It = 12051 (on A)], pool: [2RD, It +2RD]}
  steps:
    - p1: [resolve 2RD, pick It +2RD, pick Pawn2]
  expect: {Pawn2: damage 4, It: in discard}
