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
