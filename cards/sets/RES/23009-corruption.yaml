- name: a die just rolled goes blank
  p1: {play: [Corruption = 23009]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [character 2MD]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: activate B
    - p1: "yes"
  expect: {Corruption: in discard, p2: {pool: [B -, 2MD]}}
