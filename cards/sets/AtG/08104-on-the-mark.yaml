- name: indirect resolves as ranged
  p1: {play: [On The Mark], pool: [2ID]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve 2ID as ranged, pick B]
  expect: {B: damage 2}

- name: it leaves with the action phase
  p1: {play: [On The Mark]}
  steps:
    - p1: [pass]
    - p2: [pass]
  expect: {On The Mark: in discard}

- name: an opponent's die that you resolve as your own can be resolved as ranged damage
  p1: {play: [It = 08104], battlefield: B = battlefield, hand: [X = 07123], pool: [1ID], resources: 2}
  p2: {play: [A = character die 1RD 2RD 3ID 1Sh 1R -], pool: [A 3ID]}
  steps:
    - p1: play X
    - has: [resolve A 3ID as ranged]

- name: an indirect modifier can add to a ranged die
  p1: {play: [A = character, On The Mark], pool: [1RD, +2ID]}
  steps:
    - p1: [resolve 1RD, pick +2ID, pick Pawn2]
  expect: {Pawn2: damage 3}
