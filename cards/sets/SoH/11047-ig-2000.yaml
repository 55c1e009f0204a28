- name: its owner flies it for nothing
  p1: {play: [11039, Ship = 11047], pool: [Ship 3RD1]}
  steps:
    - p1: [resolve Ship 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, Ship: bounty-hunter}

- name: others get neither benefit
  p1: {play: [A = character, Ship = 11047], pool: [Ship 3RD1]}
  steps:
    - expect: {Ship: not bounty-hunter}
    - lacks: [resolve Ship 3RD1]
