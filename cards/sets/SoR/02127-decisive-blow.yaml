- name: the victim loses all its dice
  p1: {hand: [It = 02127], resources: 3, pool: [2MD, 1RD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)], pool: [F 1MD, W 2RD, 1R]}
  steps:
    - p1: [play It, pick F]
  expect:
    F: damage 2
    p2: {pool: [1R]}

- name: when the victim falls, the heir to its weapon keeps its dice
  p1: {hand: [It = 02127], resources: 3, pool: [2MD]}
  p2: {play: [F = character (damage 9), G = character die 1MD 2RD 2ID 1Sh 1R -, W = upgrade die 1MD 2RD 2ID 1Sh 1R -; Redeploy (on F)], pool: [G 1MD]}
  steps:
    - p1: [play It, pick F]
    - p2: yes
  expect:
    W: on G
    p2: {pool: [G 1MD]}
