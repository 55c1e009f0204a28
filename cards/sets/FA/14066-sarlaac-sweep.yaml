- name: half the die rounded up hits two characters
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 3RD, support 2MD], hand: [It = 14066], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 2, C: damage 2, It: in discard}

- name: a master keeps the card
  p1: {play: [A = character, Form = 14069 (on A)], pool: [Form 3ID], hand: [It = 14066], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It, pick B]
  expect: {It: in hand}

- name: a die of the master's upgrade keeps the card too
  script: |
    card X1 "Shii-Cho Mastery"
      upgrade
  p1: {play: [A = character, X1 (on A), W = upgrade die +3MD 1R 1R 1R 1R 1R (on A)], pool: [W +3MD], hand: [It = 14066], resources: 1}
  steps:
    - p1: play It
  expect:
    A: damage 2
    Pawn2: damage 2
    It: in hand

- name: a support that is damaged like a character can be one of the two
  p1: {play: [A = character die 3MD 1R 1R 1R 1R 1R], pool: [A 3MD], hand: [It = 14066], resources: 1}
  p2: {play: [F = character, G = 25011]}
  steps:
    - p1: [play It, pick F]
  expect:
    F: damage 2
    G: damage 2
