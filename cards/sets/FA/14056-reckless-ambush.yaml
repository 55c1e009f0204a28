- name: two damage removes a die that is no character's
  p1: {play: [A = character partisan], hand: [It = 14056], resources: 0}
  p2: {pool: [character 2RD, support 3RD]}
  steps:
    - p1: [play It]
  expect: {A: damage 2, p2: {pool: [2RD]}}

- name: it needs the right company
  p1: {hand: [It = 14056], resources: 0}
  p2: {pool: [support 3RD]}
  steps:
    - p1: [play It]
  expect: {Pawn1: damage 0, p2: {pool: 1}}

- name: the damage is dealt though only character dice are out
  p1: {play: [A = character, S = support partisan], hand: [It = 14056]}
  p2: {pool: [character 2RD]}
  steps:
    - p1: [play It]
  expect: {A: damage 2, p2: {pool: 1}}
