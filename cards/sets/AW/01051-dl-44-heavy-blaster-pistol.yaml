- name: the opponent picks a die to lose, and you act again
  p1: {hand: [DL-44 Heavy Blaster Pistol], resources: 3, pool: [1R]}
  p2: {pool: [2MD, 3RD]}
  steps:
    - p1: play DL-44 Heavy Blaster Pistol
    - offers: [pick 2MD, pick 3RD]
    - p2: pick 2MD
  expect:
    p2: {pool: [3RD]}
    next: p1 extra
