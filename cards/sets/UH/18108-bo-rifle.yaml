- name: its melee can be ranged, and its shields cannot
  p1: {play: [Major = red character, Bo-Rifle (dice 2 on Major)], pool: [Bo-Rifle 2MD, Bo-Rifle 2Sh]}
  steps:
    - lacks: [resolve Bo-Rifle 2Sh as ranged]
    - p1: [resolve Bo-Rifle 2MD as ranged, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: it redeploys
  p1: {play: [Major = red character (damage 9), Monk = blue character, Bo-Rifle (on Major)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: "yes"
  expect: {Bo-Rifle: on Monk}

- name: as ranged it takes a ranged modifier and not a melee one
  p1: {play: [Pawn1 = character, Bo-Rifle (on Pawn1)], pool: [Bo-Rifle 2MD, +1RD, +2MD]}
  steps:
    - p1: resolve Bo-Rifle 2MD as ranged
    - offers: [pick +1RD, done]
    - p1: [pick +1RD, pick Pawn2]
  expect: {Pawn2: damage 3}
