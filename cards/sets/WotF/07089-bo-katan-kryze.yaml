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
