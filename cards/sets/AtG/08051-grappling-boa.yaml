- name: the wounded character loses a die
  p1: {play: [Grappling Boa (on Pawn1)], pool: [Grappling Boa 1MD]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -], pool: [B 1R, 2R]}
  steps:
    - p1: [resolve Grappling Boa 1MD, pick B, yes]
  expect: {p2: {pool: [2R]}}

- name: blocked damage removes nothing
  p1: {play: [Grappling Boa (on Pawn1)], pool: [Grappling Boa 1MD]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R - (shields 1)], pool: [B 1R]}
  steps:
    - p1: [resolve Grappling Boa 1MD, pick B]
  expect: {p2: {pool: 1}, next: p2}
