- name: it joins another die at no cost
  p1: {play: [A = character, It = 14059 (on A)], pool: [It 3RD1, 1RD]}
  steps:
    - lacks: [resolve It 3RD1]
    - p1: [resolve 1RD, pick It 3RD1, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: its resource side is no modifier
  p1: {play: [A = character, It = 14059 (on A)], pool: [It 1R, 2R]}
  steps:
    - p1: [resolve 2R]
    - offers: [resolve It 1R, done]

- name: an opponent cannot use it as a modifier
  turn: p2
  p1: {play: [A = character, Gun = 14059 (on A)], pool: [1RD, Gun 3RD1]}
  p2: {hand: ["Seize = event cost 0; play: resolve 2 of opponent.pool"]}
  steps:
    - p2: play Seize
    - offers: [pick A, pick Pawn2]

- name: one copy modifies another, and only the base is paid for
  p1: {play: [A = character, Left = 14059 (on A), Right = 14059 (on A)], pool: [Left 2RD1, Right 3RD1], resources: 1}
  steps:
    - p1: [resolve Left 2RD1, pick Right 3RD1, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {resources: 0}}

- name: it modifies for nothing when an event resolves several dice
  p1: {play: [A = character, Gun = 14059 (on A)], pool: [1RD, Gun 3RD1], hand: ["11084"], resources: 3}
  steps:
    - p1: [play Spark of Hope, done, resolve 1RD, pick Gun 3RD1, pick Pawn2]
  expect: {Pawn2: damage 4}
