- name: turns some of one character's shields into damage
  p1: {play: [Ace = character (shields 3), Pal = character (shields 1)], hand: [Riposte]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: play Riposte
    - offers: [pick Ace, pick Pal]
    - p1: pick Ace
    - offers: [number 0, number 1, number 2, number 3]
    - p1: [number 2, pick Foe]
  expect:
    Ace: shields 1
    Foe: shields 0 damage 1

- name: no shields, no damage
  p1: {hand: [Riposte]}
  steps:
    - p1: play Riposte
  expect:
    Pawn2: damage 0
    next: p2

- name: the damage can go back to the same character, and what is left blocks it
  p1: {play: [Knight = character (shields 3)], hand: ["01121"]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play Riposte, number 2, pick Knight]
  expect:
    Knight: damage 1 shields 0
    Foe: shields 3
