- name: pays the cost of an affordable opposing upgrade to send it back
  p1: {play: [Ace = character, Own = upgrade cost 1 (on Ace)], hand: [Confiscation], resources: 3}
  p2: {play: [Foe = character, A = upgrade cost 2 (on Foe), B = upgrade cost 3 (on Foe), C = upgrade cost 4 (on Foe), Car = support cost 1]}
  steps:
    - p1: play Confiscation
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    p1: {resources: 1}
    p2: {hand: [A]}

- name: nothing is spent when every upgrade is too dear
  p1: {hand: [Confiscation], resources: 1}
  p2: {play: [Foe = character, A = upgrade cost 2 (on Foe)]}
  steps:
    - p1: play Confiscation
  expect:
    p1: {resources: 1}
    A: on Foe

- name: an upgrade that costs nothing goes back for nothing, with its die
  p1: {hand: [It = 01094], play: [Mine = upgrade cost 0 (on Pawn1)]}
  p2: {play: [Gun = upgrade cost 0 die 1RD 2MD 1F 1Sh 1R - (on Pawn2)], pool: [Gun 1RD]}
  steps:
    - p1: play It
  expect: {Gun: in hand, p2: {pool: []}, Mine: on Pawn1}
