- name: only new blanks deal damage
  luck: ["-", 1Sh]
  p1: {play: [A = character gungan], pool: ["-", 2R, 3R], hand: [Dumb Luck], resources: 9}
  steps:
    - p1: [play Dumb Luck, pick 2R, pick 3R]
  expect:
    Pawn2: damage 1

- name: it needs someone to spot
  p1: {pool: [2R], hand: [Dumb Luck], resources: 9}
  steps:
    - p1: play Dumb Luck
  expect:
    p1: {pool: [2R]}
    next: p2
