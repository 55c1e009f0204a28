- name: two charms resolve even an opposing die, which stays
  p1: {play: [Figrin D'an]}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F - (charm 1)], pool: [Foe 1R]}
  steps:
    - p1: [activate Figrin D'an, yes, pick Foe]
    - p2: pass
    - p1: use Figrin D'an
  expect:
    Foe: charm 0
    p1: {resources: 1}
    p2: {pool: [Foe 1R]}

- name: one charm is too few
  p1: {play: [Figrin D'an (charm 1)], pool: [Figrin D'an 1R]}
  steps:
    - p1: use Figrin D'an
  expect:
    Figrin D'an: charm 1
    p1: {resources: 0}

- name: only that character's own die is resolved, and it pays its cost
  p1: {play: [Figrin D'an, Ace = character die 3RD1 1R 1R 1R 1R 1R (charm 3), Gun = upgrade die 1R 1R 1R 1R 1R 1R (on Ace)], pool: [Ace 3RD1, Gun 1R, Figrin D'an 1R], resources: 1}
  steps:
    - p1: [use Figrin D'an, pick Pawn2]
  expect: {Ace: charm 1, Pawn2: damage 3, p1: {resources: 0, pool: 3}}
