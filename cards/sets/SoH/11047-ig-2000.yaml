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

- name: an opponent's IG-88 gives nothing, and a bounty hunter of yours gives only the subtype
  p1: {play: [A = character bounty-hunter, Ship = 11047], pool: [Ship 3RD1], resources: 1}
  p2: {play: [IG = 02020]}
  steps:
    - p1: [resolve Ship 3RD1, pick IG]
  expect: {Ship: bounty-hunter, p1: {resources: 0}}
