- name: one Yellow character's dice turn
  p1: {hand: [It = 02115], resources: 3, play: [A = character, X = yellow character die 1MD 2RD 3ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on X)], pool: [X 1R, Gun 1Sh, 2R]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [done, pick X 1R, pick Gun 1Sh]
    - p1: [pick X 1R, pick Gun 1Sh, side 2RD, side 2RD]
  expect:
    p1: {pool: [X 2RD, Gun 2RD, 2R]}

- name: it leaves the die of a downgrade alone
  p1: {play: [Han = yellow character die 1RD 2RD 3RD 1R 1F -], hand: [It = 02115], pool: [Han -, Bane -], resources: 3}
  p2: {play: [Bane = downgrade die 1RD 2RD 3RD 1R 1F - (on Han)]}
  steps:
    - p1: play It
    - offers: [pick Han -, done]
