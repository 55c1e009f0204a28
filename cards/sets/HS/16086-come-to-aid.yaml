- name: a common character's die gains two
  p1: {hand: [Come To Aid], resources: 1, pool: [character 1R, unique character 2R, upgrade 3R]}
  steps:
    - p1: play Come To Aid
  expect: {Pawn1: exhausted, p1: {resources: 3, pool: [2R, 3R]}}

- name: only a common character's own die qualifies, and its cost is paid
  p1: {play: [Boss = unique character die 1R 1R 1R 1R 1R 1R, Grunt = character die 2R1 2R1 2R1 2R1 2R1 2R1 (exhausted), Gun = upgrade die 1R 1R 1R 1R 1R 1R (on Grunt)], pool: [Boss 1R, Grunt 2R1, Gun 1R], hand: [Come To Aid], resources: 2}
  steps:
    - p1: play Come To Aid
  expect: {Boss: exhausted, p1: {resources: 4, pool: [Boss 1R, Gun 1R]}}

- name: a set-aside trooper's die is a common character's
  luck: [The Bad Batch 1Sh, 1R]
  p1: {play: [Pawn1 = character, The Bad Batch], hand: [Come To Aid], resources: 1}
  steps:
    - p1: [activate The Bad Batch, option 1]
    - p2: pass
    - p1: play Come To Aid
  expect: {p1: {resources: 3}}
