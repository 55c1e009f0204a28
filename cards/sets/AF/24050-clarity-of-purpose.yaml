- name: two of your dice turn to shields
  p1: {hand: [Clarity Of Purpose], pool: [2R, 3R, 4R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Clarity Of Purpose
    - lacks: [pick 2RD]
    - p1: [pick 2R, pick 3R]
  expect: {p1: {pool: [1Sh, 1Sh, 4R]}, next: p1 extra}

- name: a modifier side will do, a die with no shield is not offered, and an action follows
  p1: {play: [A = character die 1R 1R +2Sh 1F 1F -, B = character die 1F 1F 1F 1F 1F 1F], hand: [It = 24050], pool: [A 1R, B 1F]}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
    - offers: [pick A 1R, done]
    - p1: pick A 1R
  expect: {p1: {pool: [A +2Sh, B 1F]}, next: p1 extra}
