- name: one tired foe turns one die
  p1: {pool: [A = 2R, B = 3R], hand: [Deadly Advance], resources: 2}
  p2: {play: [C = character (exhausted), D = character]}
  steps:
    - p1: [play Deadly Advance, pick A 2R]
  expect: {p1: {pool: [A 1MD, B 3R]}, next: p2}
