- name: one indirect damage, and another die may resolve
  p1: {play: [Underhanded Tactics (on Pawn1)], pool: [Underhanded Tactics Sp, 2R]}
  steps:
    - p1: [resolve Underhanded Tactics Sp, yes]
  expect:
    Pawn2: damage 1
    p1: {resources: 2}

- name: the other die may be left
  p1: {play: [A = character, It = 07052 (on A)], pool: [It Sp, 2MD, +1MD]}
  steps:
    - p1: [resolve It Sp, no]
  expect:
    Pawn2: damage 1
    p1: {pool: [2MD, +1MD]}
