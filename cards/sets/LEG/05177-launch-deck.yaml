- name: half of any die of yours, rounded up, is dealt
  p1: {battlefield: Launch Deck, pool: [3Sh]}
  p2: {pool: [2MD]}
  steps:
    - p1: [claim, ability Launch Deck]
  expect:
    Pawn2: damage 2
    p1: {pool: []}

- name: a raised value is halved, and one opponent takes it
  p1: {play: [A = character die 1MD 2RD 1F 1Sh 1R -, Vow Of Vengeance (on A)], defeated: [Gone = character], battlefield: Launch Deck, pool: [A 2RD]}
  p2: {pool: [1R]}
  p3: {pool: [1R]}
  steps:
    - p1: [claim, ability Launch Deck, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 2, p1: {pool: []}}
