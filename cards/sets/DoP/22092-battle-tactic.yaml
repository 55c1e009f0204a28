- name: only a die with a match in its own pool can go
  p1: {hand: [Battle Tactic], resources: 1, pool: [1R]}
  p2: {pool: [2RD, +1RD, 2R]}
  steps:
    - p1: play Battle Tactic
    - offers: [pick 2RD, pick +1RD]
    - p1: pick 2RD
  expect:
    p2: {pool: [+1RD, 2R]}
    next: p1 extra

- name: blanks match, and sides with no symbol do not
  p1: {hand: [It = 22092], resources: 1}
  p2: {pool: [X = -, Y = -, +1*, +2*, 1R]}
  steps:
    - p1: play It
    - offers: [pick X -, pick Y -]
