- name: two damage sides spring it
  p1: {play: [A = character, It = 09100]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)]}
  turn: p2
  luck: [1MD, 3ID]
  steps:
    - p2: activate F
  expect:
    F: damage 3
    It: in discard

- name: one does not
  p1: {play: [A = character, It = 09100]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on F)], pool: [4MD]}
  turn: p2
  luck: [1MD, 1R]
  steps:
    - p2: activate F
  expect:
    F: damage 0
    It: in play

- name: its own controller springs it, with a modifier and a die already in the pool
  p1: {play: [Ace = character die 1RD 1RD 1RD 1RD 1RD 1RD, Gun = upgrade die +1MD 1R 1R 1R 1R 1R (on Ace), Laser Tripwire], pool: [Gun +1MD]}
  steps:
    - p1: activate Ace
  expect: {Ace: damage 3, Laser Tripwire: in discard}

- name: a downgrade's die does not count
  p1: {play: [Ace = character die 1RD 1RD 1RD 1RD 1RD 1RD]}
  p2: {play: [Foe = character, Laser Tripwire, Hex = downgrade die 1RD 1RD 1RD 1RD 1RD 1RD (on Ace)]}
  steps:
    - p1: activate Ace
  expect: {Ace: damage 0, Laser Tripwire: in play}
