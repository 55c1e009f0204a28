- name: it takes the battlefield and may use its claim
  p1: {pool: [support 1R, support 2R], hand: [Overrun], resources: 9}
  p2: {battlefield: "Field = battlefield; claim: draw 1"}
  steps:
    - p1: [play Overrun, ability Field]
  expect:
    battlefield: p1
    p1: {hand: 1, claimed: false}

- name: as many support dice as characters is too few
  p1: {hand: [Overrun], resources: 1, pool: [support 1R, character 2R]}
  steps:
    - lacks: [play Overrun]

- name: one opponent with few characters is enough, and the claim is optional
  p1: {pool: [support 1R, support 2R], hand: [Overrun], resources: 1}
  p2: {play: [A = character, B = character], battlefield: "Field = battlefield; claim: draw 1"}
  p3: {}
  steps:
    - p1: [play Overrun, "no"]
  expect: {battlefield: p1, p1: {hand: 0}}

- name: an eliminated opponent does not count
  p1: {pool: [support 1R, 2RD], hand: [Overrun], resources: 1}
  p2: {play: [A = character (damage 9)]}
  p3: {}
  steps:
    - p1: [resolve 2RD, pick A]
    - p3: activate Pawn3
    - lacks: [play Overrun]
