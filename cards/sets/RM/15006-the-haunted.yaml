- name: its victim's defeat adds a zombie to your team
  p1: {play: [Witch = character witch], hand: [The Haunted], resources: 1, pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [play The Haunted, pick A]
    - p2: pass
    - p1: [resolve 1RD, pick A]
  expect: {Nightsister Zombie: in play ready controller p1}

- name: it needs a witch
  p1: {hand: [The Haunted], resources: 1}
  steps:
    - lacks: [play The Haunted]

- name: the zombie comes after the witch has gone, when the victim's own player defeats it
  p1: {play: [A = character, It = 15006 (on Foe)]}
  p2: {play: [Foe = character (damage 9), B = character], pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Foe]
  expect: {Nightsister Zombie: in play controller p1, p1: {discard: [It]}}
