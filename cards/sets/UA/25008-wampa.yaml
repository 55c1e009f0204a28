- name: only a character with a die out is hit
  p1: {play: [Wampa]}
  p2: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, B = character die 1MD 2RD 3ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on B)], pool: [A 1R, Gun 1R]}
  steps:
    - p1: activate Wampa
  expect: {A: damage 1, B: damage 0, next: p2}

- name: a support that can be damaged has no character dice
  p1: {play: [It = 25008]}
  p2: {play: [Guard = 25011], pool: [Guard 1MD]}
  steps:
    - p1: activate It
  expect: {Guard: damage 0, next: p2}

- name: your own character is hit when no other has a character die out
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, Wampa = 25008], pool: [A 1RD]}
  p2: {play: [B = character, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [Gun 1RD]}
  steps:
    - p1: activate Wampa
  expect: {A: damage 1, B: damage 0}
