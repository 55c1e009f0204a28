- name: only modifiers
  p1: {play: [A = character], hand: [It = 03095], resources: 5}
  p2: {pool: [+2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [1R]}

- name: a modifier with no symbol counts, and so does your own
  p1: {hand: [It = 03095], pool: [+1R], resources: 1}
  p2: {play: [B = character, Lure = 02016 (on B)], pool: [Lure +2*, 2RD]}
  steps:
    - p1: play It
    - offers: [pick +1R, pick Lure +2*]
