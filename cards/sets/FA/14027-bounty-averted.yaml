- name: each bounty discarded removes one of that character's dice
  p1: {play: [Hunter = character bounty-hunter, A = downgrade bounty (on Foe), B = downgrade bounty (on Foe), C = downgrade (on Foe)], hand: [Bounty Averted], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)], pool: [Foe 2RD, Gun 3RD, 1F]}
  steps:
    - p1: play Bounty Averted
    - offers: [pick A, pick B, done]
    - p1: [pick A, pick B]
  expect: {A: in discard, B: in discard, p2: {pool: [1F]}}

- name: it needs a bounty hunter
  p1: {play: [A = downgrade bounty (on Foe)], hand: [Bounty Averted], resources: 1}
  p2: {play: [Foe = character]}
  steps:
    - p1: play Bounty Averted
  expect: {A: in play, next: p2}
