- name: only an unshielded character's own die
  p1: {hand: [It = 11130], resources: 1, play: [A = character]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -, C = character die 1MD 2RD 3ID 1Sh 1R - (shields 1), Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on B)], pool: [B 2RD, C 2RD, Gun 1R]}
  steps:
    - p1: [play It]
    - offers: [pick A, pick B]
    - p1: [pick B]
  expect:
    p2: {pool: [C 2RD, Gun 1R]}

- name: an unshielded character with no die in a pool can be chosen
  p1: {play: [Me = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Me 2RD], hand: [Shields Are Down], resources: 1}
  steps:
    - p1: [play Shields Are Down, pick Pawn2]
  expect: {p1: {pool: 1}}
