- name: they veto one and another is free
  p1: {hand: [It = 09045], resources: 2, deck: [X = support cost 5, Y = support cost 4, Z = support cost 3, W = event]}
  steps:
    - p1: play It
    - p2: pick X
    - p1: yes
    - offers: [pick Y, pick Z]
    - p1: pick Y
  expect:
    p1: {play: [Pawn1, Y], deck: [W], discard: 3}

- name: a deck of two cards gives no free card
  source: Rules Reference, part 7, "Then" effects
  p1: {hand: [It = 09045], resources: 2, deck: [X = support cost 5, Y = support cost 4]}
  steps:
    - p1: play It
    - p2: pick X
  expect: {p1: {deck: [], discard: 3}, next: p2}

- name: the free card may be declined, and all three go
  p1: {hand: [It = 09045], resources: 2, deck: [X = support cost 5, Y = support cost 4, Z = support cost 3, W = event]}
  steps:
    - p1: play It
    - p2: pick X
    - p1: "no"
  expect: {p1: {deck: [W], discard: 4}}
