- name: a die just rolled goes blank
  p1: {play: [Corruption = 23009]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [character 2MD]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: activate B
    - p1: "yes"
  expect: {Corruption: in discard, p2: {pool: [B -, 2MD]}}

- name: an upgrade's die is not turned
  turn: p2
  p1: {play: [It = 23009]}
  p2: {play: [Foe = character die 1MD 2MD 1R 1R 1R -, Gun = upgrade die 2RD 1R 1R 1R 1R - (on Foe)]}
  luck: [2MD, 2RD]
  steps:
    - p2: activate Foe
    - p1: "yes"
  expect: {p2: {pool: [Foe -, Gun 2RD]}}
