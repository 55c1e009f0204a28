- name: removes a character die from either pool
  p1: {battlefield: Frozen Wastes, play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1R]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, upgrade 2MD]}
  steps:
    - p1: [claim, ability Frozen Wastes]
    - offers: [pick Ace 1R, pick Foe 3RD]
    - p1: pick Foe 3RD
  expect:
    p2: {pool: [2MD]}
