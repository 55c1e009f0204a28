- name: the players trade blows for as long as each discards
  source: its clarification
  p1: {play: [Ace = character, Mate = character], hand: [Cantina Brawl, Filler], resources: 1}
  p2: {play: [Foe = character, Thug = character], hand: [2x Filler]}
  steps:
    - p1: play Cantina Brawl
    - offers: [pick Foe, pick Thug]
    - p1: pick Foe
    - p2: yes
    - offers: [pick Ace, pick Mate]
    - p2: pick Mate
    - p1: [yes, pick Thug]
    - p2: no
  expect:
    Foe: damage 1
    Thug: damage 1
    Mate: damage 1
    Ace: damage 0
    p1: {hand: 0}
    p2: {hand: 1}
    next: p2

- name: a blocked blow can be answered, and an empty hand ends it
  p1: {hand: [Cantina Brawl], resources: 1}
  p2: {play: [Foe = character (shields 1)], hand: [2x Filler]}
  steps:
    - p1: play Cantina Brawl
    - p2: yes
  expect:
    Foe: damage 0 shields 0
    Pawn1: damage 1
    next: p2

- name: among three players the answer may go to anyone
  p1: {hand: [Cantina Brawl], resources: 1}
  p2: {hand: [Filler]}
  p3: {hand: [Filler]}
  steps:
    - p1: [play Cantina Brawl, pick p2]
    - p2: yes
    - offers: [pick p1, pick p3]
    - p2: pick p3
    - p3: no
  expect:
    Pawn1: damage 0
    Pawn2: damage 1
    Pawn3: damage 1

- name: a blow that defeats a character can be answered
  p1: {hand: [It = 05148], resources: 1}
  p2: {play: [A = character (damage 9), B = character], hand: [X = event]}
  steps:
    - p1: [play It, pick A]
    - p2: "yes"
  expect: {A: defeated, Pawn1: damage 1, X: in discard}
