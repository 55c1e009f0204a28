- name: a villain upgrade makes it three
  p1: {play: [Bo-Katan Kryze, Gun = villain upgrade (on Bo-Katan Kryze)], pool: [Bo-Katan Kryze Sp]}
  steps:
    - p1: [resolve Bo-Katan Kryze Sp, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: another upgrade leaves it two
  p1: {play: [Bo-Katan Kryze, Gun = hero upgrade (on Bo-Katan Kryze)], pool: [Bo-Katan Kryze Sp]}
  steps:
    - p1: [resolve Bo-Katan Kryze Sp, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: a villain downgrade or another character's villain upgrade does not count
  p1: {play: [It = 07089, A = character, U = villain upgrade (on A)], pool: [It Sp]}
  p2: {play: [B = character, D = villain downgrade (on It)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {B: damage 2}
