- name: outlives its host
  p1: {play: [A = character (damage 9), C = character, It = 03077 (on A)]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    It: on C

- name: trades wounds
  p1: {play: [A = character, It = 03077 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    A: damage 1
    B: damage 1

- name: once redeployed it does not hurt its new host
  p1: {play: [A = character (damage 9), C = character, It = 03077 (on A), "Curse = support; after you.characters is activated: deal 1 to that"]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, ability Curse, yes]
  expect:
    It: on C
    C: damage 0
    next: p2

- name: the second wound is dealt though the first is fatal
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R (damage 9), B = character, Hate (on A)]}
  steps:
    - p1: [activate A, "yes", "no", pick Pawn2]
  expect: {A: defeated, Pawn2: damage 1}
