- name: one tired foe turns one die
  p1: {pool: [A = 2R, B = 3R], hand: [Deadly Advance], resources: 2}
  p2: {play: [C = character (exhausted), D = character]}
  steps:
    - p1: [play Deadly Advance, pick A 2R]
  expect: {p1: {pool: [A 1MD, B 3R]}, next: p2}

- name: every opponent's characters count
  p1: {hand: [Deadly Advance], resources: 2, pool: [X = 1R, Y = 1Sh]}
  p2: {play: [A = character (exhausted)]}
  p3: {play: [B = character (exhausted)]}
  steps:
    - p1: [play Deadly Advance, pick X 1R, pick Y 1Sh]
  expect: {p1: {pool: [X 1MD, Y 1MD]}}
