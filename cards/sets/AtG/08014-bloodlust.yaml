- name: the host's damage may add one, and other dice do not
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Bloodlust (on A)], pool: [A 2RD, 1RD]}
  steps:
    - p1: [resolve A 2RD, pick Pawn2, yes, pick Pawn2, resolve 1RD, pick Pawn2]
  expect:
    Pawn2: damage 4
    next: p2

- name: its resource adds nothing
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Bloodlust (on A)], pool: [A 1R]}
  steps:
    - p1: resolve A 1R
  expect:
    next: p2

- name: the host's modifier adds one too
  p1: {play: [A = character die 1MD +2MD 1Sh 1R - -, Bloodlust (on A)], pool: [A +2MD, 1MD]}
  steps:
    - p1: [resolve 1MD, pick A +2MD, pick Pawn2, yes, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: the extra damage can go to a support that takes damage like a character
  p1: {play: [A = character die 1MD +2MD 1Sh 1R - -, Bloodlust (on A)], pool: [A 1MD]}
  p2: {play: [B = character, G = 25011]}
  steps:
    - p1: [resolve A 1MD, pick B, yes, pick G]
  expect: {G: damage 1}
