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

- name: it takes what a character cannot
  p1: {play: [A = character (damage 9), Partisan Recruit]}
  p2: {pool: [3ID]}
  turn: p2
  steps:
    - p2: resolve 3ID
    - p1: 1 to A
  expect: {Partisan Recruit: damage 2}

- name: placed damage also discards it
  p1: {play: [Partisan Recruit (damage 2)], hand: [07124], resources: 1}
  steps:
    - p1: play Overload
  expect: {Partisan Recruit: in discard, next: p2}
