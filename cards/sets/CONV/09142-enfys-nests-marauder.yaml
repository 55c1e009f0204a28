- name: a side with a cost adds indirect damage
  p1: {play: [Enfys Nest's Marauder], pool: [Enfys Nest's Marauder 2R1], resources: 1}
  steps:
    - p1: [resolve Enfys Nest's Marauder 2R1, yes]
  expect: {Pawn2: damage 1}

- name: a free side does not
  p1: {play: [Enfys Nest's Marauder], pool: [Enfys Nest's Marauder 1Sh]}
  steps:
    - p1: [resolve Enfys Nest's Marauder 1Sh, pick Enfys Nest's Marauder]
  expect: {Pawn2: damage 0, next: p2}

- name: a cost that is waived is still shown
  p1: {play: [It = 09142], hand: [Swindle], pool: [It 2R1], resources: 2}
  steps:
    - p1: [play Swindle, "yes"]
  expect: {Pawn2: damage 1, p1: {resources: 2}}

- name: an opponent who resolves the die sets nothing off
  turn: p2
  p1: {play: [It = 09142], pool: [It 2R1]}
  p2: {play: [B = character scoundrel], hand: [Swindle], resources: 2}
  steps:
    - p2: play Swindle
  expect: {B: damage 0, It: damage 0, p2: {resources: 2}, next: p1}
