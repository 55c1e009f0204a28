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

- name: its controller removes a die even when an opponent resolves it
  turn: p2
  p1: {play: [A = character, It = 08051 (on A)], pool: [It 1MD]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -], hand: [Anger], pool: [B 1R, X = -, Y = -]}
  steps:
    - p2: [play Anger, pick B]
    - p1: yes
  expect: {B: damage 1, p2: {pool: 2}}

- name: its die wounds as indirect damage too
  p1: {play: [It = 08051 (on Pawn1)], pool: [It 1MD], hand: ["K = event cost 0; play: resolve one of you.pool as indirect"]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: [play K, yes]
  expect: {B: damage 1, p2: {pool: 0}}
