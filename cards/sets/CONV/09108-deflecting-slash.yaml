- name: a blue character activates to remove a shot
  p1: {hand: [Deflecting Slash], resources: 1, play: [A = blue character, B = red character]}
  p2: {pool: [2RD, 2ID, 2MD]}
  steps:
    - p1: play Deflecting Slash
    - offers: [pick 2RD, pick 2ID]
    - p1: pick 2RD
  expect: {A: exhausted shields 0, p2: {pool: [2ID, 2MD]}}

- name: Soresu Mastery adds two shields
  p1: {hand: [Deflecting Slash], resources: 1, play: [A = blue character, Soresu Mastery = upgrade (on A)]}
  steps:
    - p1: play Deflecting Slash
  expect: {A: shields 2}

- name: nobody to activate, nothing removed
  p1: {hand: [Deflecting Slash], resources: 1, play: [A = blue character (exhausted)]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Deflecting Slash
  expect: {p2: {pool: [2RD]}}

- name: the reprint must remove a shot that its own character has just rolled
  luck: [A 2RD]
  p1: {hand: [Slash = 20307], resources: 1, play: [A = blue character die 1RD 2RD 3MD 1Sh 1R -, B = character, Soresu Mastery = upgrade (on B)]}
  steps:
    - p1: play Slash
  expect: {A: exhausted shields 0, B: shields 0, p1: {pool: 0}}
