- name: its shield side may discard the top of a deck, and its others do not
  p1: {play: [Pupil = 18048, Twin = 18048], pool: [Pupil 2Sh, Twin 1R]}
  steps:
    - p1: [resolve Pupil 2Sh, pick Pupil, "yes", pick p2]
    - p2: pass
    - p1: resolve Twin 1R
  expect: {p2: {deck: 9}, p1: {deck: 10}, next: p2}
