- name: the special resolves the other sides once each
  p1: {play: [Omi], pool: [Omi Sp]}
  steps:
    - p1: resolve Omi Sp
    - offers: [side 1MD, side 1F, side 1Sh, side 1Re]
    - p1: [side 1F, side 1Re, side 1MD, pick Pawn2, pick Pawn1]
  expect: {Pawn2: damage 1, Pawn1: shields 1, p1: {pool: []}, next: p2}

- name: playing it gives another action
  p1: {hand: [Omi], resources: 1}
  steps:
    - p1: play Omi
  expect: {next: p1 extra}

- name: its focus side cannot turn its own die
  p1: {play: [Omi], pool: [Omi Sp, 2RD]}
  steps:
    - p1: [resolve Omi Sp, side 1F]
    - offers: [done, pick 2RD]

- name: its melee side counts once as a melee die resolved
  p1: {play: [It = 25030, Power = 24012], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, side 1MD, pick Pawn2, side 1Sh, pick Pawn1, side 1F]
  expect: {Pawn2: damage 1, Pawn1: shields 1, Power: resources 1, p1: {pool: []}}
