- name: each kind of damage counts once
  p1: {play: [Ace = red character, Military Strategist (on Ace)], pool: [1RD, 2RD, +1MD, 1R]}
  p2: {pool: [1ID]}
  steps:
    - p1: use Military Strategist
  expect:
    Pawn2: damage 2

- name: it needs a red host
  p1: {hand: [Military Strategist], resources: 2}
  steps:
    - lacks: [play Military Strategist]

- name: three kinds deal three to the one opponent picked
  p1: {play: [Ace = red character, Military Strategist (on Ace)], pool: [Military Strategist +1ID, 3RD1, 2MD]}
  p2: {}
  p3: {}
  steps:
    - p1: [use Military Strategist, pick p3]
  expect:
    Pawn2: damage 0
    Pawn3: damage 3
