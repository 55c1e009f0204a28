- name: the blank is worth the damage that got past shields
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (shields 1), Tank = support die 1RD 2RD 3RD 1Sh 1R -], hand: [Anger = 23006], pool: [A -, Tank -]}
  steps:
    - p1: [play Anger, number 3, pick Pawn2]
  expect: {A: damage 2, Pawn2: damage 2, p1: {pool: [Tank -]}}
