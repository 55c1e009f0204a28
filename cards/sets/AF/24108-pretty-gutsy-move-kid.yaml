- name: alone it does one thing
  p1: {hand: [Move = 24108], resources: 1, pool: [+1MD, 2R]}
  p2: {pool: [+2RD]}
  steps:
    - p1: [play Move, option 1]
  expect: {Pawn2: damage 2, next: p2}

- name: a discarded copy does both
  p1: {play: [Gun = support die 1R +2RD - - - -], hand: [Move = 24108], discard: [Old = 24108], resources: 1, pool: [Gun 1R]}
  steps:
    - p1: [play Move, option 2, pick Gun 1R]
  expect: {Pawn2: damage 1, p1: {pool: [Gun +2RD]}}

- name: a copy that is discarded meanwhile earns no second option
  p1: {play: [Gun = support die 1R +2RD - - - -], hand: [Move = 24108, Late = 24108], resources: 1, pool: [+1MD, Gun 1R]}
  p2: {play: ["Spite = character; before self is dealt damage: discard opponent.hand"]}
  steps:
    - p1: [play Move, option 1]
  expect: {Spite: damage 1, next: p2}

- name: a modifier with no symbol counts, and a copy in an opposing discard pile does not
  p1: {play: [A = blue character, Lure of Power (on A), Gun = support die 1R +2RD - - - -], hand: [Move = 24108], resources: 1, pool: [Lure of Power +2*, Gun 1R]}
  p2: {discard: [Old = 24108]}
  steps:
    - p1: [play Move, option 1]
  expect: {Pawn2: damage 1, next: p2}
