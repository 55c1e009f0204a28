- name: six damage adds one to its damage sides, and five does not
  p1: {play: [A = 12071 (damage 6), B = 12071 (damage 5)], pool: [A 1MD, B 1MD]}
  steps:
    - p1: [resolve A 1MD, pick Pawn2, resolve B 1MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: other symbols gain nothing
  p1: {play: [A = 12071 (damage 6)], pool: [A 1R]}
  steps:
    - p1: resolve A 1R
  expect: {p1: {resources: 1}}

- name: Wookiee Rage lowers the threshold
  p1: {play: [A = 12071 (damage 1)], pool: [A 1MD], hand: [Wookiee Rage]}
  steps:
    - p1: [play Wookiee Rage, resolve A 1MD, pick Pawn2]
  expect: {Pawn2: damage 2}
