- name: counts their blanks
  p1: {pool: ["-"], play: [A = character], hand: [It = 03071], resources: 5}
  p2: {pool: ["-", "-", 1R], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 2

- name: it counts one opponent's blanks, and may hit another's character
  p1: {hand: [It = 03071], pool: ["-"], resources: 2}
  p2: {pool: ["-", "-"]}
  p3: {pool: ["-"]}
  steps:
    - p1: [play It, pick p2, pick Pawn3]
  expect: {Pawn3: damage 2}
