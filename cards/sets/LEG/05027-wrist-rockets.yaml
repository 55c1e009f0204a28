- name: a resource buys a second hit
  p1: {play: [A = yellow character, Wrist Rockets (on A)], pool: [Wrist Rockets Sp], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve Wrist Rockets Sp, pick B, yes, pick C]
  expect:
    B: damage 2
    C: damage 2
    p1: {resources: 0}

- name: the second hit can be declined
  p1: {play: [A = yellow character, Wrist Rockets (on A)], pool: [Wrist Rockets Sp], resources: 1}
  steps:
    - p1: [resolve Wrist Rockets Sp, pick Pawn2, no]
  expect:
    Pawn2: damage 2
    p1: {resources: 1}

- name: it needs a yellow host
  p1: {play: [A = red character], hand: [Wrist Rockets], resources: 3}
  steps:
    - lacks: [play Wrist Rockets]

- name: the two hits may go to different characters
  p1: {play: [A = yellow character, It = 05027 (on A)], pool: [It Sp], resources: 1}
  p2: {play: [B = character (damage 8), C = character]}
  steps:
    - p1: [resolve It Sp, pick B, "yes", pick C]
  expect: {B: defeated, C: damage 2, p1: {resources: 0}}
