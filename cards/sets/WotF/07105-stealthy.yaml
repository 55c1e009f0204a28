- name: its trooper mills by a character die, which stays
  p1: {play: [Stealthy (on Pawn1)], pool: [Stealthy Sp, character 3RD, support 2R]}
  steps:
    - p1: [resolve Stealthy Sp, pick p2]
  expect:
    Pawn1: trooper
    p2: {deck: 7}
    p1: {pool: 2}
