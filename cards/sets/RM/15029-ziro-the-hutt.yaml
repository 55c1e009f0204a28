- name: a downgrade is found, and an already marked foe is hurt
  p1: {play: [Ziro = 15029, Old = downgrade (on A)], resources: 1, deck: [Curse = downgrade cost 1, X = event, Y = event, Z = event, Deep = downgrade cost 0]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [use Ziro, pick B, pick Z, pick X]
  expect: {Curse: on B, A: damage 1, B: damage 0, p1: {resources: 0, deck: [Deep, Z, X, Y]}}

- name: finding none hurts nobody
  p1: {play: [Ziro = 15029, Old = downgrade (on Pawn2)], deck: [A = event, B = event, C = event, D = event]}
  steps:
    - p1: [use Ziro, pick A, pick B, pick C]
  expect: {Pawn2: damage 0}

- name: a downgrade that cannot be paid for hurts nobody
  p1: {play: [It = 15029, Old = downgrade (on Pawn2)], deck: [D = downgrade cost 2]}
  steps:
    - p1: use It
  expect: {Pawn2: damage 0, p1: {deck: [D]}}
