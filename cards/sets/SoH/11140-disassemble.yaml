- name: only cards without a die
  p1: {hand: [It = 11140], resources: 2, play: [A = character]}
  p2: {play: [B = character, S = support, U = upgrade (on B), N = downgrade (on A), T = support die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [play It]
    - offers: [pick S, pick U, pick N]
    - p1: [pick U]
  expect:
    U: in discard

- name: your own downgrade is a target, but no plot, battlefield or character
  p1: {play: [Ace = character, Hex = downgrade (on Foe), Plan = plot], hand: [Disassemble], resources: 2, battlefield: Field = battlefield}
  p2: {play: [Foe = character, Vest = upgrade (on Foe), Gun = upgrade die 1R 1R 1R 1R 1R 1R (on Foe)], pool: [Gun 1R]}
  steps:
    - p1: play Disassemble
    - offers: [pick Hex, pick Vest]
