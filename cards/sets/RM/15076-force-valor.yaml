- name: it damages and heals
  p1: {play: [A = character (damage 2), It = 15076 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 1, pick Pawn2, option 2, pick A]
  expect: {A: damage 1, Pawn2: damage 1}

- name: it turns a die to no special
  p1: {play: [A = character, It = 15076 (on A)], pool: [It Sp]}
  p2: {play: [Foe = character die 1R 2R Sp Sp - -], pool: [Foe 1R]}
  steps:
    - p1: [resolve It Sp, option 3, pick Foe 1R]
    - offers: [side 2R, side -]

- name: it needs a blue character
  p1: {play: [A = red character], hand: [It = 15076], resources: 2}
  steps:
    - lacks: [play It]

- name: it can turn an opposing die
  p1: {play: [A = blue character, It = 15076 (on A)], pool: [It Sp]}
  p2: {play: [Foe = character], pool: [2MD]}
  steps:
    - p1: [resolve It Sp, option 1, pick Foe, option 3, pick 2MD, side 1R]
  expect: {Foe: damage 1, p1: {pool: []}, p2: {pool: [1R]}}

- name: it may go on a character that is not blue
  p1: {play: [A = blue character, B = red character], hand: [It = 15076], resources: 2}
  steps:
    - p1: [play It, pick B]
  expect: {It: on B}

- name: it may heal before it deals damage
  p1: {play: [A = blue character (damage 9), It = 15076 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, option 2, pick A, option 1, pick A]
  expect: {A: damage 9}
