- name: it goes on droid characters and supports
  p1: {hand: [Salvaged Arm], resources: 1, play: [A = droid character, B = character, Bot = droid support, Jet = vehicle support]}
  steps:
    - p1: play Salvaged Arm
    - offers: [pick A, pick Bot]

- name: it raises the droid's die
  p1: {play: [Bot = droid support die 1RD 2MD 1F 1Sh 1R -, Salvaged Arm (on Bot)], pool: [Bot 1R]}
  steps:
    - p1: [resolve Bot 1R, yes]
  expect: {p1: {resources: 2}, Salvaged Arm: exhausted}

- name: and its upgrade's, but no other
  p1: {play: [A = droid character, Salvaged Arm (on A), Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on A)], pool: [Gun 1R, 2RD]}
  steps:
    - p1: [resolve 2RD, pick Pawn2]
    - p2: pass
    - p1: [resolve Gun 1R, yes]
  expect: {p1: {resources: 2}, Pawn2: damage 2}

- name: the die of another upgrade on the droid can be increased
  p1: {play: [A = character droid, "11091 (on A)", Gun = upgrade die 1R 1R 1R 1R 1R 1R (on A)], pool: [Gun 1R]}
  steps:
    - p1: [resolve Gun 1R, yes]
  expect: {p1: {resources: 2}}

- name: a modifier can be increased
  p1: {play: [A = character droid die +1RD 1R 1R 1R 1R 1R, "11091 (on A)"], pool: [2RD, A +1RD]}
  steps:
    - p1: [resolve 2RD, pick A +1RD, yes, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: moved to a character that is no droid, it increases nothing
  p1: {play: [Bot = blue character droid, A = character die 1R 1R 1R 1R 1R 1R, It = 11091 (on Bot)], pool: [A 1R], hand: [Bestow], resources: 1}
  steps:
    - p1: [play Bestow, pick A]
    - p2: pass
    - p1: resolve A 1R
  expect: {It: ready on A, p1: {resources: 1}, next: p2}
