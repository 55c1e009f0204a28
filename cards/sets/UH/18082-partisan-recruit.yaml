- name: it soaks up indirect damage
  p1: {play: [Major = red character, Partisan Recruit]}
  p2: {pool: [2ID]}
  turn: p2
  steps:
    - p2: resolve 2ID
    - p1: 0 to Major
  expect: {Partisan Recruit: damage 2, Major: damage 0}

- name: three is its limit, and its end
  p1: {play: [Major = red character, Partisan Recruit]}
  p2: {pool: [4ID]}
  turn: p2
  steps:
    - p2: resolve 4ID
    - lacks: [0 to Major]
    - p1: 1 to Major
  expect: {Partisan Recruit: in discard, Major: damage 1}

- name: it cannot be shot
  p1: {play: [Major = red character, Partisan Recruit]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: resolve 2RD
    - offers: [pick Major, pick Pawn2]
