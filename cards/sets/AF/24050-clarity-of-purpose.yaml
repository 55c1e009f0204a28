- name: two of your dice turn to shields
  p1: {hand: [Clarity Of Purpose], pool: [2R, 3R, 4R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Clarity Of Purpose
    - lacks: [pick 2RD]
    - p1: [pick 2R, pick 3R]
  expect: {p1: {pool: [1Sh, 1Sh, 4R]}, next: p1 extra}
