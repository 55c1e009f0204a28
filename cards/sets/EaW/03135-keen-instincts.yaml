- name: needs Blue
  p1: {hand: [It = 03135], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: a die for a shield
  p1: {play: [A = blue character die 1MD 2RD 3ID 1Sh 1R -, It = 03135 (on A)], pool: [A 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    A: shields 1
    p1: {pool: []}

- name: an upgrade's die or another character's cannot pay
  p1: {play: [A = blue character die 1RD 2RD 3RD 1Sh 1R -, B = character die 1RD 2RD 3RD 1Sh 1R -, It = 03135 (on A), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [B 1R, Gun 1RD]}
  steps:
    - lacks: [use It]

- name: the die of a support that holds it is no character die
  p1: {play: [A = character, Vergence, Keen Instincts (on Vergence)], pool: [Vergence 1R]}
  steps:
    - lacks: [use Keen Instincts]
