- name: it arrives damaged and hurts you when activated
  p1: {hand: [Modified HWK-290], resources: 2}
  steps:
    - p1: play Modified HWK-290
    - p2: pass
    - p1: activate Modified HWK-290
  expect:
    Modified HWK-290: damage 2
    Pawn1: damage 2

- name: partly repaired, it hurts less
  p1: {play: [P = character, Modified HWK-290 (damage 1)]}
  steps:
    - p1: activate Modified HWK-290
  expect:
    P: damage 1

- name: an opponent who activates it does you no harm
  turn: p2
  p1: {play: [A = character, It = 05070 (damage 2)]}
  p2: {hand: ["Trick = event cost 0; play: activate opponent.supports"]}
  steps:
    - p2: play Trick
  expect: {It: exhausted, A: damage 0}

- name: the damage follows what is on it
  p1: {play: [It = 17072 (damage 3)]}
  steps:
    - p1: activate It
  expect: {Pawn1: damage 3, It: damage 3}

- name: without damage on it, it does no harm
  p1: {play: [It = 05070]}
  steps:
    - p1: activate It
  expect: {Pawn1: damage 0}
