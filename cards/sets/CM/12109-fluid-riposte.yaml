- name: spotting the character with the form also deals one
  script: |
    card X1 "Shien Mastery"
      upgrade
  p1: {play: [A = blue character, B = blue character, C = red character, X1 (on A)], hand: [Fluid Riposte], resources: 1}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: play Fluid Riposte
    - offers: [pick A, pick B]
    - p1: [pick A, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: [1R]}}

- name: without the form it only removes
  p1: {play: [A = blue character], hand: [Fluid Riposte], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p1: play Fluid Riposte
  expect: {p2: {pool: []}, next: p2}

- name: without a blue character it does nothing
  p1: {hand: [Fluid Riposte], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p1: play Fluid Riposte
  expect: {p2: {pool: [2ID]}}

- name: the reprint deals nothing when the removal is replaced
  p1: {play: [A = blue character, 12114 (on A)], hand: [It = 20153], resources: 1}
  p2: {play: [Foe = character spy, Pad = 14090 (on Foe)], pool: [+2ID]}
  steps:
    - p1: play It
  expect: {Pad: in discard, Foe: damage 0, p2: {pool: [+2ID]}, next: p2}
