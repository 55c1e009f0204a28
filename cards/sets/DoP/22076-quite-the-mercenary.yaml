- name: the scoundrel just hit heals and turns a die
  turn: p2
  p1: {hand: [Quite The Mercenary], resources: 1, play: [Rogue = character scoundrel, Thug = character scoundrel (damage 2), Gun = upgrade die 1RD 2MD 1Sh 1R 1F - (on Rogue)], pool: [Gun 1R, 2Sh]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Rogue]
    - p1: [play Quite The Mercenary, side 2MD]
  expect:
    Rogue: damage 1
    Thug: damage 2
    p1: {pool: [Gun 2MD, 2Sh]}

- name: damage to another character does not allow it
  turn: p2
  p1: {hand: [Quite The Mercenary], resources: 1, play: [Rogue = character scoundrel, Ace = character]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Ace]
    - lacks: [play Quite The Mercenary]

- name: of two scoundrels hit by indirect damage one is chosen, and only its die turns
  turn: p2
  p1: {hand: [It = 22076], resources: 1, play: [A = character scoundrel die 1RD 2MD 1Sh 1R 1F -, B = character scoundrel die 1RD 2MD 1Sh 1R 1F - (damage 2 shields 1)], pool: [A 1R, B 1R]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
    - p1: [1 to A, play It, pick B, side 2MD]
  expect: {A: damage 1, B: damage 0, p1: {pool: [A 1R, B 2MD]}}
