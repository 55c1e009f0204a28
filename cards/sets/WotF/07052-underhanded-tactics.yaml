- name: one indirect damage, and another die may resolve
  p1: {play: [Underhanded Tactics (on Pawn1)], pool: [Underhanded Tactics Sp, 2R]}
  steps:
    - p1: [resolve Underhanded Tactics Sp, yes]
  expect:
    Pawn2: damage 1
    p1: {resources: 2}
