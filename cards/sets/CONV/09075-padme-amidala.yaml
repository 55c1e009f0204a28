- name: any focus of yours can hurt
  p1: {play: [It = 09075], pool: [3F]}
  steps:
    - p1: resolve 3F as indirect
  expect:
    Pawn2: damage 3

- name: a focus modifier joins an indirect die, and a focus follows in the same action
  p1: {play: [It = 09075], pool: [2ID, +1F, 3F]}
  steps:
    - p1: [resolve 2ID, pick +1F, resolve 3F as indirect]
  expect: {Pawn2: damage 6}

- name: an opponent's focus that you resolve as your own can hurt too
  p1: {play: [It = 09075], hand: [Sensor Placement], resources: 2}
  p2: {pool: [3F]}
  steps:
    - p1: [play Sensor Placement, resolve 3F as indirect]
  expect: {Pawn2: damage 3}
