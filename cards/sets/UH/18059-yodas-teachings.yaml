- name: it needs a blue character
  p1: {play: [Major = red character], hand: [Yoda's Teachings], resources: 2}
  steps:
    - lacks: [play Yoda's Teachings]

- name: a resource and a shield
  p1: {play: [Major = red character, Yoda's Teachings (on Major)], pool: [Yoda's Teachings Sp]}
  steps:
    - p1: [resolve Yoda's Teachings Sp, option 1]
    - offers: [option 2, option 3, option 4]
    - p1: [option 2, pick Major]
  expect: {Major: shields 1, p1: {resources: 1}}

- name: a milled card and a turned die
  p1: {play: [Major = red character, Yoda's Teachings (on Major)], pool: [Yoda's Teachings Sp, 1R]}
  p2: {pool: [1Sh]}
  steps:
    - p1: [resolve Yoda's Teachings Sp, option 3, pick p2, option 4, pick 1R, side 1MD]
  expect: {p2: {discard: 1}, p1: {pool: [1MD]}}

- name: an empty deck cannot be chosen, and its own die can
  p1: {play: [Yoda's Teachings (on Pawn1)], pool: [Yoda's Teachings Sp, 1R]}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: [resolve Yoda's Teachings Sp, option 3, option 4]
    - expect: {p1: {deck: 9}}
    - offers: [pick Yoda's Teachings Sp, pick 1R]

- name: it can mill your own deck and shield an opponent
  p1: {play: [A = blue character, It = 18059 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 2, pick Pawn2, option 3, pick p1]
  expect: {Pawn2: shields 1, p1: {deck: 9}}
