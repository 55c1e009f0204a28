- name: one of the host's character or upgrade dice resolves
  source: its erratum
  luck: [1R, 2RD]
  p1: {play: [A = yellow character die 1R - - - - -, Fast Hands (on A), Gun = upgrade die 2RD - - - - - (on A)], pool: [3MD]}
  steps:
    - p1: [activate A, yes]
    - offers: [resolve A 1R, resolve Gun 2RD]
    - p1: [resolve Gun 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    next: p2

- name: it goes only on a yellow character
  p1: {play: [A = yellow character, B = yellow character, C = red character], hand: [Fast Hands], resources: 4}
  steps:
    - p1: play Fast Hands
    - offers: [pick A, pick B]
