- name: two pilots add two
  p1: {play: [Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -, A = character (piloting Ship), B = character (piloting Ship)], hand: [Maneuver = 12122], pool: [Ship 2RD, 3RD]}
  steps:
    - p1: [play Maneuver, pick Pawn2]
  expect: {Pawn2: damage 4}
