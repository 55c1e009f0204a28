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

- name: the reprint takes bounties from one character, and spares a downgrade's die
  p1: {play: [Hunter = character bounty-hunter, A = downgrade bounty (on Foe), B = downgrade bounty (on Pal), C = downgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)], hand: [It = 20218], resources: 1, pool: [C 1RD]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Pal = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 2RD, Pal 3RD]}
  steps:
    - p1: [play It, pick Foe, pick A]
  expect: {B: in play, p1: {pool: 1}, p2: {pool: [Pal 3RD]}}

- name: a bounty that is set aside instead of discarded removes no die
  p1: {play: [Hunter = character bounty-hunter, Held = 13006B (on Foe)], hand: [It = 20218], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: [play It, pick Held]
  expect: {Held: in aside, p2: {pool: [Foe 2RD]}}
