- name: rerolls the wearer's dice
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 06015 (on A)], pool: [A 1R, 3MD]}
  p2: {play: [B = character]}
  luck: [A 2RD]
  steps:
    - p1: [use It]
    - lacks: [pick 3MD]
    - p1: [pick A 1R]
  expect:
    It: exhausted
    p1: {pool: [A 2RD, 3MD]}

- name: the dice of a downgrade or of another character are left out
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, B = character die 1RD 2RD 3RD 1Sh 1R -, W = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A), It = 06015 (on A)], pool: [A -, B -, W -]}
  p2: {play: [D = downgrade die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [D 1R]}
  steps:
    - p1: use It
    - offers: [pick A -, pick W -, done]
