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

- name: a focus can prepare the second die
  p1: {play: [A = jedi character (shields 2), It = 14035], pool: [B = blue support -, F = blue support 1F]}
  steps:
    - p1: [use It, number 2, pick B -, side 1R]
  expect: {p1: {resources: 1, pool: []}}

- name: two shields resolve a blue die with its blue modifier
  source: Resolving dice through cards
  p1: {play: [A = jedi character (shields 2), It = 14035], pool: [blue support 2MD, blue support +1MD]}
  steps:
    - p1: [use It, number 2, pick Pawn2]
  expect: {Pawn2: damage 3, A: shields 0, It: in discard}
