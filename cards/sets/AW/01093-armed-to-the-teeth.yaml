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

- name: an upgrade that Ammo Belt saves was not discarded, so no damage follows
  p1: {play: [A = yellow character, Gun = upgrade weapon (on A), Belt = 02141 (on A)], hand: [It = 01093]}
  steps:
    - p1: [play It, pick Gun, done, "yes"]
  expect: {Gun: on A, Belt: in discard, Pawn2: damage 0, A: damage 0}

- name: a downgrade is no upgrade, and shields block the damage
  p1: {play: [A = yellow character, U = upgrade (on A), V = upgrade (on A)], hand: [It = 01093]}
  p2: {play: [B = character (shields 1), D = downgrade (on A)]}
  steps:
    - p1: play It
    - offers: [pick U, pick V, done]
    - p1: [pick U, pick V, pick B]
  expect: {B: damage 1 shields 0}
