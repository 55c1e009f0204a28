- name: two dice turn to different symbols and the next turn is lost
  p1: {play: [A = red character (shields 1), B = red character, C = blue character], pool: [2MD, 2RD], hand: [It = 14030], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [1R]}
  steps:
    - p1: [play It, pick A, pick 2MD, pick 2RD, pick 2MD, side 1Sh]
    - offers: [side 1MD, side 1RD, side 1R, side -]
    - p1: [side 1R]
    - p2: [activate Foe]
    - expect: {next: p2}
    - p2: [claim]
    - has: [resolve 1Sh]
  expect: {A: damage 1, B: damage 1, C: damage 0}
