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

- name: her own side may play its detected cards, and with an empty hand she discards nothing
  p1: {play: [It = 14042], hand: [Mine = event cost 0 (detected)]}
  p2: {hand: [Theirs = event cost 0 (detected)]}
  steps:
    - p1: play Mine
    - p2: pass
    - p1: use It
  expect: {Theirs: in hand, Mine: in discard}

- name: an action that would play a detected card fails too
  turn: p2
  p1: {play: [It = 14042]}
  p2: {hand: [Car = 12140 (detected)]}
  steps:
    - p2: use Car
  expect: {Car: in hand}
