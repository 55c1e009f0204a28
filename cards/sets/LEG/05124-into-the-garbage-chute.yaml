- name: an exhausted character removes two damage dice
  p1: {hand: [Into The Garbage Chute], resources: 1}
  p2: {pool: [1MD, 2RD, 3ID, 1R]}
  steps:
    - p1: play Into The Garbage Chute
    - offers: [pick 1MD, pick 2RD, pick 3ID, done]
    - p1: [pick 2RD, pick 3ID]
  expect:
    Pawn1: exhausted
    p2: {pool: [1MD, 1R]}

- name: nothing without a ready character
  p1: {play: [A = character (exhausted)], hand: [Into The Garbage Chute], resources: 1}
  p2: {pool: [1MD]}
  steps:
    - p1: play Into The Garbage Chute
  expect:
    p2: {pool: 1}
    next: p2

- name: the dice may come from both pools
  p1: {hand: [It = 05124], resources: 1, pool: [1MD]}
  p2: {pool: [+2ID, 1R]}
  steps:
    - p1: [play It, pick 1MD, pick +2ID]
  expect: {Pawn1: exhausted, p1: {pool: []}, p2: {pool: [1R]}}
