- name: it arrives exhausted
  p1: {play: [A = character jedi], hand: [It = 14035], resources: 0}
  steps:
    - p1: [play It]
  expect: {It: exhausted}

- name: it needs a Jedi
  p1: {hand: [It = 14035], resources: 0}
  steps:
    - lacks: [play It]

- name: two shields resolve two blue dice
  p1: {play: [A = character (shields 2), B = character (shields 1), It = 14035], pool: [blue 2R, blue 2ID, red 1R]}
  steps:
    - p1: [use It, number 1, number 1]
    - offers: [resolve 2R, resolve 2ID]
    - p1: [resolve 2R]
  expect: {A: shields 1, B: shields 0, Pawn2: damage 2, It: in discard, p1: {resources: 2}}
