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

- name: shields may block the two damage, and the die still stays
  p1: {play: [A = blue character, It = 07016 (on A)], pool: [It Sp]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R - (shields 2)], pool: [B 3RD, upgrade 2MD]}
  steps:
    - p1: resolve It Sp
    - p2: "yes"
  expect: {B: shields 0 damage 0, p2: {pool: [B 3RD, 2MD]}}

- name: a die whose character is not in play cannot be kept
  p1: {play: [A = blue character, It = 07016 (on A)], pool: [It Sp]}
  p2: {play: [Wolffe = 13005D]}
  turn: p2
  luck: [2RD]
  steps:
    - p2: [activate Wolffe, "yes"]
    - p1: resolve It Sp
  expect: {p2: {pool: []}, next: p2}

- name: a die that cannot be removed is no target
  source: part 7, Abilities
  p1: {play: [A = blue character, It = 07016 (on A)], pool: [It Sp]}
  p2: {play: ["Safe = character die 1MD 2RD 2ID 1Sh 1R -; ongoing: self.dice cannot be removed", B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [Safe 1R, B 2RD]}
  steps:
    - p1: resolve It Sp
    - p2: "no"
  expect: {p2: {pool: [Safe 1R]}}
