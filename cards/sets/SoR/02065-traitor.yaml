- name: the card's cost caps the die
  p1: {hand: [It = 02065], resources: 1, deck: [E = event cost 2], play: [A = character]}
  p2: {pool: [2RD, 3MD, Sp, 1R], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick 2RD, pick 1R]
    - p1: [pick 2RD]
  expect:
    E: in discard
    p2: {pool: 3}
    next: p1 extra

- name: an empty deck removes nothing
  p1: {hand: [It = 02065], resources: 1, deck: [], play: [A = character]}
  p2: {pool: ["-"], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: 1}
