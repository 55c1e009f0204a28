- name: half your die, rounded up, hits each opposing character
  p1: {pool: [3RD, 2R], hand: [Sudden Impact], resources: 1}
  p2: {play: [A = character, B = character], pool: [2MD]}
  steps:
    - p1: play Sudden Impact
  expect:
    A: damage 2
    B: damage 2
    Pawn1: damage 0
    p1: {pool: [2R]}

- name: a modifier serves, and only one opponent is hit
  p1: {hand: [It = 05142], resources: 1, pool: [+3ID]}
  p2: {play: [B = character]}
  p3: {play: [C = character (shields 1), D = character]}
  steps:
    - p1: [play It, pick p3]
  expect: {B: damage 0, C: damage 1, D: damage 2}

- name: a raised value is the one halved
  p1: {hand: [It = 05142], resources: 1, play: ["A = character die 1RD 2MD 1F 1Sh 1R -; ongoing: you.pool gets +1 value"], pool: [A 2MD]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 2}
