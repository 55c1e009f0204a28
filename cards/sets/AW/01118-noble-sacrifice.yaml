- name: gives up a blue character to exhaust a ready one
  p1: {play: [Ace = blue character, Pal = blue character, Red = red character (exhausted)], hand: [Noble Sacrifice]}
  p2: {play: [Foe = blue character die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: play Noble Sacrifice
    - offers: [pick Ace, pick Pal]
    - p1: pick Ace
    - offers: [pick Pal, pick Foe]
    - p1: pick Foe
  expect:
    Ace: defeated
    Foe: exhausted
    p2: {pool: []}

- name: without a blue character it does nothing
  p1: {hand: [Noble Sacrifice]}
  steps:
    - p1: play Noble Sacrifice
  expect:
    Pawn2: ready
    next: p2

- name: a defeat that is replaced pays for nothing
  p1: {play: [Ace = blue character, Pal = red character, Second Chance (on Ace)], hand: [Noble Sacrifice]}
  steps:
    - p1: play Noble Sacrifice
  expect:
    Ace: not defeated
    Pawn2: ready
    next: p2

- name: giving up the last character loses the game
  p1: {play: [A = blue character], hand: [It = 01118]}
  steps:
    - p1: play It
  expect: {winner: p2}

- name: with no other ready character, one of your own is exhausted
  p1: {play: [A = blue character, C = red character], hand: [It = 01118]}
  p2: {play: [B = character (exhausted)]}
  steps:
    - p1: play It
  expect: {A: defeated, C: exhausted}
