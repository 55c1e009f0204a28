- name: any character can take it while you spot a blue one
  p1: {play: [A = blue character, B = red character], hand: [Force Training], resources: 2}
  steps:
    - p1: play Force Training
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    Force Training: on B

- name: an opponent's blue character does not let you play it
  p1: {hand: [Force Training], resources: 2}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Force Training]

- name: the special does two different things
  p1: {play: [Hero = character, Force Training (on Hero)], pool: [Force Training Sp]}
  steps:
    - p1: [resolve Force Training Sp, option 1, pick Pawn2]
    - offers: [option 2, option 3]
    - p1: option 2
  expect:
    Pawn2: damage 1
    Hero: shields 0
    p1: {resources: 1}
    next: p2

- name: a shield is one of them
  p1: {play: [Hero = character, Force Training (on Hero)], pool: [Force Training Sp]}
  steps:
    - p1: [resolve Force Training Sp, option 2, option 3, pick Hero]
  expect:
    Pawn2: damage 0
    Hero: shields 1
    p1: {resources: 1}

- name: the special can damage and shield characters on either side
  p1: {play: [A = blue character, It = 01058 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 1, pick A, option 3, pick Pawn2]
  expect: {A: damage 1, Pawn2: shields 1, p1: {resources: 0}}
