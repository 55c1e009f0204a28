- name: deals one for each upgrade given up by one yellow character
  p1: {play: [Ace = yellow character, Pal = yellow character, Red = red character, A = upgrade cost 1 (on Ace), B = upgrade cost 2 (on Ace), C = upgrade cost 3 (on Ace), D = upgrade cost 1 (on Pal), E = upgrade cost 1 (on Red)], hand: [Armed to the Teeth]}
  p2: {play: [Foe = yellow character]}
  steps:
    - p1: play Armed to the Teeth
    - offers: [pick Ace, pick Pal]
    - p1: pick Ace
    - offers: [done, pick A, pick B, pick C]
    - p1: [pick A, pick B, done, pick Foe]
  expect:
    Foe: damage 2
    A: in discard
    B: in discard
    C: on Ace

- name: giving up none deals none
  p1: {play: [Ace = yellow character, A = upgrade cost 1 (on Ace)], hand: [Armed to the Teeth]}
  steps:
    - p1: [play Armed to the Teeth, done]
  expect:
    Pawn2: damage 0
    A: on Ace
    next: p2

- name: the upgrades all come from one Yellow character
  p1: {hand: [It = 11042], play: [A = yellow character, B = yellow character, U = upgrade (on A), V = upgrade (on A), W = upgrade (on B)]}
  steps:
    - p1: [play It, pick A, pick U, pick V, pick Pawn2]
  expect: {Pawn2: damage 2, W: on B}
