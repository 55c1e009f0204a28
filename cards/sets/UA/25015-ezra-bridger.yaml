- name: he activates a creature and moves damage
  p1: {play: [Ezra Bridger (damage 2), Cat = support creature die 1MD 2RD 3ID 1Sh 1R -, Jet = support die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Ezra Bridger, yes, option 1, option 2]
  expect: {Cat: exhausted, Ezra Bridger: damage 1, Pawn2: damage 1, next: p2}

- name: or rerolls as one of the two
  luck: [1R, 2MD]
  p1: {play: [Ezra Bridger]}
  steps:
    - p1: [activate Ezra Bridger, yes, option 3, option 1]
  expect: {p1: {pool: [Ezra Bridger 2MD]}}

- name: damage cannot move to a character with no health left
  source: part 8, Move
  p1: {play: [It = 25015 (damage 1), Pal = character], pool: [2RD]}
  p2: {play: [Guard = 03003 (damage 7), Mate = character]}
  steps:
    - p1: [resolve 2RD, pick Guard]
    - p2: pass
    - p1: [activate It, yes, option 2, pick It]
    - offers: [pick Pal, pick Mate]

- name: the damage must come from a character whose damage can go somewhere
  p1: {play: [It = 25015 (damage 2)], pool: [2RD]}
  p2: {play: [Husk = 24071 (damage 10)]}
  steps:
    - p1: [resolve 2RD, pick Husk]
    - p2: pass
    - p1: [activate It, yes, option 2, option 1]
  expect: {It: damage 3, Husk: damage 10}

- name: the creature's new die can be the one rerolled
  luck: [Ezra 1R, Cat 1Sh, Cat 3ID]
  p1: {play: [Ezra = 25015, Cat = support creature die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Ezra, yes, option 1, option 3, pick Cat 1Sh]
  expect: {p1: {pool: [Ezra 1R, Cat 3ID]}}
