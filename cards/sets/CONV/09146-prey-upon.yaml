- name: only a downgraded character's dice
  p1: {hand: [It = 09146], resources: 1, play: [A = character, D = downgrade (on F)]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, G = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)], pool: [F 1MD, W 2RD, G 1R]}
  steps:
    - p1: play It
    - offers: [pick F 1MD, pick W 2RD]
    - p1: pick W 2RD
  expect:
    p2: {pool: 2}

- name: the die of an upgrade goes, not that of the downgrade
  p1: {hand: [It = 09146], resources: 1, play: [A = character, D = downgrade die 1RD 1MD 1R 1Sh 1F - (on V)], pool: [D 1MD]}
  p2: {play: [V = character, U = upgrade die 1RD 1MD 1R 1Sh 1F - (on V)], pool: [U 1RD]}
  steps:
    - p1: play It
  expect: {p1: {pool: [D 1MD]}, p2: {pool: []}, next: p2}
