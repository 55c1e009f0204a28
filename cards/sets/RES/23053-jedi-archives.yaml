- name: one of three is kept
  p1: {play: [Archives = 23053], pool: [1Sh], deck: [A = event, B = event, C = event, D = event]}
  steps:
    - p1: [resolve 1Sh, pick Pawn1, "yes", "yes", pick B, pick C]
  expect: {p1: {hand: [B], deck: [D, C, A]}, Archives: exhausted}

- name: another symbol does not open it
  p1: {play: [Archives = 23053], pool: [1R]}
  steps:
    - p1: resolve 1R
  expect: {next: p2}
