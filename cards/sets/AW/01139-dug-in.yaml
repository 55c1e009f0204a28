- name: shares three shields among your characters
  p1: {battlefield: Echo Base, play: [Ace = character, Pal = character], hand: [Dug in], resources: 1}
  steps:
    - p1: play Dug in
    - offers: [0 to Ace, 1 to Ace, 2 to Ace, 3 to Ace]
    - p1: 1 to Ace
  expect:
    Ace: shields 1
    Pal: shields 2
    Pawn2: shields 0

- name: not without the battlefield
  p1: {hand: [Dug in], resources: 1}
  p2: {battlefield: Echo Base}
  steps:
    - lacks: [play Dug in]

- name: a lone character with two shields keeps three, and the opponent gets none
  p1: {play: [A = character (shields 2)], hand: [It = 01139], resources: 1, battlefield: Starship Graveyard}
  steps:
    - p1: play It
  expect: {A: shields 3, Pawn2: shields 0, next: p2}
