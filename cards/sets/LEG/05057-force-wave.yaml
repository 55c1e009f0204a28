- name: three different characters are hit, your own if need be
  p1: {play: [A = blue character, Force Wave (on A)], pool: [Force Wave Sp1], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve Force Wave Sp1, pick B]
    - offers: [pick A, pick C]
    - p1: pick C
  expect:
    B: damage 3
    C: damage 2
    A: damage 1

- name: it goes only on a blue character
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Force Wave], resources: 4}
  steps:
    - p1: play Force Wave
    - offers: [pick A, pick B]

- name: the reprint wins with its first blow, before your own character is hit
  p1: {play: [A = blue character (damage 9), Wave = 17086 (on A)], pool: [Wave Sp1], resources: 1}
  p2: {play: [B = character (damage 7)], controls: true}
  steps:
    - p1: [resolve Wave Sp1, pick B]
  expect: {winner: p1}
