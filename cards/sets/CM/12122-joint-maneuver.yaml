- name: two pilots add two
  p1: {play: [Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -, A = character (piloting Ship), B = character (piloting Ship)], hand: [Maneuver = 12122], pool: [Ship 2RD, 3RD]}
  steps:
    - p1: [play Maneuver, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: an unpiloted vehicle's die is resolved as it is
  p1: {play: [A = character, Jet = support vehicle die 1RD 2RD 3RD 1Sh 1F -], hand: [Move = 12122], pool: [Jet 2RD, 3RD]}
  steps:
    - p1: [play Move, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [3RD]}}
