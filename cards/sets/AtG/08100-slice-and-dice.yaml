- name: the two dice's value is split, past shields
  p1: {hand: [08100], pool: [2MD, 3MD, 1RD], resources: 1}
  p2: {play: [A = character (shields 2), B = character]}
  steps:
    - p1: [play Slice And Dice, pick A, pick B, 3 to A]
  expect: {A: damage 3 shields 2, B: damage 2, p1: {pool: [1RD]}}

- name: one die is removed for nothing
  p1: {hand: [08100], pool: [2MD, 1RD], resources: 1}
  steps:
    - p1: play Slice And Dice
  expect: {Pawn2: damage 0, p1: {pool: [1RD]}}

- name: a support that counts as a character for damage can have a share
  p1: {hand: [It = 08100], pool: [1MD, 2MD], resources: 1}
  p2: {play: [A = character, Guard = 25011]}
  steps:
    - p1: [play It, pick A, pick Guard, 1 to A]
  expect: {A: damage 1, Guard: damage 2}

- name: what the chosen characters cannot take is not forced on your own
  p1: {play: [Me = character (damage 9)], hand: [It = 08100], pool: [2MD, 3MD], resources: 1}
  p2: {play: [A = character (damage 9)], controls: true}
  steps:
    - p1: [play It, pick A]
  expect: {winner: p1}

- name: nobody need be chosen
  source: part 8, Choose - target
  p1: {hand: [It = 08100], pool: [2MD, 3MD], resources: 1}
  steps:
    - p1: [play It, done]
  expect: {Pawn1: damage 0, Pawn2: damage 0, p1: {pool: []}}

- name: a modifier and a side with a cost count for their values
  p1: {hand: [Slice And Dice], resources: 1, pool: [+2MD, 3MD1, 2RD]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play Slice And Dice, pick B]
  expect: {B: damage 5 shields 2, p1: {pool: [2RD]}}

- name: raised dice count for their raised values
  p1: {play: [A = character, "S = support; ongoing: you.pool showing melee gets +1 value"], hand: [Slice And Dice], resources: 1, pool: [1MD, 2MD]}
  steps:
    - p1: [play Slice And Dice, pick Pawn2]
  expect: {Pawn2: damage 5}
