- name: the blank is worth the damage that got past shields
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (shields 1), Tank = support die 1RD 2RD 3RD 1Sh 1R -], hand: [Anger = 23006], pool: [A -, Tank -]}
  steps:
    - p1: [play Anger, number 3, pick Pawn2]
  expect: {A: damage 2, Pawn2: damage 2, p1: {pool: [Tank -]}}

- name: damage beyond the character's health is not taken
  p1: {play: [A = character (damage 9), B = character die 1R 1R 1R 1R 1R -], pool: [B -, support -], hand: [Anger And Power]}
  steps:
    - p1: [play Anger And Power, number 3, pick A, pick Pawn2]
  expect: {A: defeated, Pawn2: damage 1}
