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

- name: a gungan of any colour will do, and a blank rerolled to a blank counts
  p1: {hand: [Dumb Luck], resources: 1, play: [G = red character gungan die 1MD 2RD 2ID 1Sh 1R -], pool: [G -]}
  luck: [G -]
  steps:
    - p1: [play Dumb Luck, pick G -]
  expect: {Pawn2: damage 1}
