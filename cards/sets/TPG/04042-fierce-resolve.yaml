- name: the new value is dealt
  luck: [A 1Sh]
  p1: {pool: [A = 3R], hand: [Fierce Resolve], resources: 2}
  steps:
    - p1: [play Fierce Resolve, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a modifier with any symbol gives its value, and the die stays
  p1: {play: [A = character die 1MD 1RD 1Sh +3R 1F -], pool: [A 1MD], hand: ["04042"], resources: 2}
  p2: {pool: [2RD]}
  luck: [+3R]
  steps:
    - p1: [play Fierce Resolve, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {pool: [A +3R]}
