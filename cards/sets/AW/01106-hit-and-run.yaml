- name: activates a ready red character and acts again
  p1: {play: [Ace = red character die 1RD 2RD 3RD 1Sh 1R -, Pal = red character, Tired = red character (exhausted), Monk = blue character], hand: [Hit and Run]}
  p2: {play: [Foe = red character]}
  luck: [3RD]
  steps:
    - p1: play Hit and Run
    - offers: [pick Ace, pick Pal]
    - p1: pick Ace
  expect:
    Ace: exhausted
    p1: {pool: [Ace 3RD]}
    next: p1 extra

- name: with no ready red character the extra action still comes
  p1: {play: [A = red character (exhausted), B = blue character, Tank = red support die 1RD 2RD 3RD 1Sh 1R -], hand: [Hit and Run]}
  p2: {play: [Foe = red character]}
  steps:
    - p1: play Hit and Run
  expect: {B: ready, Tank: ready, Foe: ready, next: p1 extra}
