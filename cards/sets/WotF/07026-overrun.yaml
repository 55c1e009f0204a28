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
