- name: the same symbol resolves for two more
  luck: [1RD]
  p1: {hand: [Against The Odds], pool: [3RD]}
  steps:
    - p1: [play Against The Odds, yes, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {pool: []}

- name: another symbol just stays
  luck: [1MD]
  p1: {hand: [Against The Odds], pool: [3RD]}
  steps:
    - p1: play Against The Odds
  expect:
    p1: {pool: [1MD]}
    next: p2
