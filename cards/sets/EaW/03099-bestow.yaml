- name: hands gear over
  p1: {play: [A = blue character, C = character, U = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A), V = upgrade ability (on A)], pool: [U 1R], hand: [It = 03099], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick C]
  expect:
    U: on C
    p1: {pool: []}

- name: the move ignores the upgrade's play restriction and returns its die
  p1:
    play: [A = blue character, B = red character, Saber = upgrade weapon die 1R 1R 1R 1R 1R -; only blue (on A), Push = upgrade ability (on A), Gun = upgrade weapon (on B)]
    pool: [Saber 1R]
    hand: [Bestow]
    resources: 1
  steps:
    - p1: play Bestow
    - offers: [pick B, pick Pawn2]
    - p1: pick B
  expect: {Saber: on B, p1: {pool: []}}

- name: an upgrade given to an opposing character is theirs
  p1: {play: [A = blue character, Gun = upgrade weapon (on A)], hand: [Bestow], resources: 1}
  steps:
    - p1: play Bestow
  expect: {Gun: controller p2 on Pawn2}

- name: a weapon mod can go to the Twi'lek fighter
  p1: {play: [A = blue character, T = 22078, Gun = 08133 (on A)], hand: [It = 03099], resources: 1}
  steps:
    - p1: [play It, pick T]
  expect: {Gun: on T}

- name: a mod cannot go to a support that it could only be played on
  p1: {play: [A = blue character droid, B = character, Bot = support droid, V = 23090, Arm = 11155 (on A)], hand: [It = 03099], resources: 1}
  steps:
    - p1: play It
    - offers: [pick B, pick Pawn2]
