- name: what she detects cannot be played and can be discarded
  p1: {play: [It = 14042], hand: [Junk = event]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], hand: [A = event, B = event]}
  luck: [A]
  steps:
    - p1: [activate It]
    - lacks: [play A]
    - has: [play B]
    - p2: [activate Foe]
    - p1: [use It]
  expect: {p1: {hand: 0}, p2: {hand: [B]}}
