- name: the opponent may take two damage to keep the die
  p1: {play: [Force Fear (on Pawn1)], pool: [Force Fear Sp]}
  p2: {play: [Foe = character die 1RD 2RD 3MD 1Sh 1R -], pool: [Foe 2RD, support 1R]}
  steps:
    - p1: resolve Force Fear Sp
    - p2: yes
  expect:
    Foe: damage 2
    p2: {pool: 2}

- name: otherwise the die goes
  p1: {play: [Force Fear (on Pawn1)], pool: [Force Fear Sp]}
  p2: {play: [Foe = character die 1RD 2RD 3MD 1Sh 1R -], pool: [Foe 2RD, support 1R]}
  steps:
    - p1: resolve Force Fear Sp
    - p2: no
  expect:
    Foe: damage 0
    p2: {pool: [1R]}

- name: it goes only on a blue character
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Force Fear], resources: 9}
  steps:
    - p1: play Force Fear
    - offers: [pick A, pick B]
