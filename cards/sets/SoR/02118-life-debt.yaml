- name: damage moves past the shields
  p1: {play: [A = yellow character (damage 1 shields 1), B = character (damage 2), It = 02118 (on A)]}
  p2: {play: [F = character (damage 1)]}
  steps:
    - p1: [activate A, yes]
    - offers: [pick B, pick F]
    - p1: pick B
  expect:
    A: damage 2, shields 1
    B: damage 1

- name: it needs a yellow host
  p1: {hand: [It = 02118], resources: 0}
  steps:
    - lacks: [play It]

- name: once redeployed it moves nothing to its new host
  p1: {play: [A = yellow character (damage 9), C = character, It = 02118 (on A), Immutability, "Curse = support; after you.characters is activated: deal 1 to that"]}
  p2: {play: [B = character (damage 1)]}
  steps:
    - p1: [activate A, ability Curse, yes]
  expect:
    It: on C
    B: damage 1
    next: p2

- name: it can defeat its own character
  p1: {play: [A = yellow character (damage 9), B = character (damage 2), It = 02118 (on A)]}
  steps:
    - p1: [activate A, yes]
  expect: {A: defeated, B: damage 1}
