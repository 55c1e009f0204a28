- name: two blue characters are shielded and activate in your order
  p1: {play: [A = blue character, B = blue character, C = blue character, D = red character], hand: [Loth-Wolf Bond], resources: 1}
  steps:
    - p1: play Loth-Wolf Bond
    - offers: [pick A, pick B, pick C, done]
    - p1: [pick A, pick B]
    - offers: [pick A, pick B, done]
    - p1: [pick A, pick B, pick B]
  expect:
    A: shields 1 exhausted
    B: shields 1 exhausted
    C: shields 0 ready

- name: a fully shielded character can still be activated
  p1: {play: [A = blue character (shields 3)], hand: [Loth-Wolf Bond], resources: 1}
  steps:
    - p1: [play Loth-Wolf Bond, pick A, pick A]
  expect:
    A: shields 3 exhausted

- name: a character with full shields can still be activated
  p1: {hand: [It = 07059], resources: 1, play: [A = blue character die 1MD 2RD 2ID 1Sh 1R - (shields 3), R = red character die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: [play It, pick A, pick A]
  expect: {A: exhausted shields 3, R: ready}

- name: a character at its shield limit can still be activated
  p1: {hand: [Loth-Wolf Bond], resources: 1, play: [A = blue character die 1MD 2RD 2ID 1Sh 1R - (shields 3), B = blue character die 1MD 2RD 2ID 1Sh 1R - (exhausted)]}
  steps:
    - p1: [play Loth-Wolf Bond, pick A, pick B, pick A]
  expect: {A: exhausted shields 3, B: shields 1}

- name: a character that cannot be given a shield can still be activated
  p1: {play: [A = blue character die 1MD 2RD 2ID 1Sh 1R -], hand: [It = 07059], resources: 1}
  p2: {play: [B = character, Galactic Deception]}
  steps:
    - p1: [play It, pick A, pick A]
  expect: {A: exhausted shields 0}
