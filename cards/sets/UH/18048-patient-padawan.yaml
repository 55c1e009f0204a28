- name: its shield side may discard the top of a deck, and its others do not
  p1: {play: [Pupil = 18048, Twin = 18048], pool: [Pupil 2Sh, Twin 1R]}
  steps:
    - p1: [resolve Pupil 2Sh, pick Pupil, "yes", pick p2]
    - p2: pass
    - p1: resolve Twin 1R
  expect: {p2: {deck: 9}, p1: {deck: 10}, next: p2}

- name: an opponent who resolves its die discards nothing
  turn: p2
  p1: {play: [It = 18048], pool: [It 1Sh]}
  p2: {play: ["B = character; action: resolve one of opponent.pool"]}
  steps:
    - p2: [use B, pick B]
  expect: {B: shields 1, p1: {deck: 10}, p2: {deck: 10}, next: p1}
