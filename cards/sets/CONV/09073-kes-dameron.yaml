- name: trooper dice of mixed symbols resolve
  p1: {play: [It = 09073], pool: [It 1R, trooper 2ID, 1MD]}
  steps:
    - p1: use It
    - offers: [done, resolve It 1R, resolve 2ID]
    - p1: [resolve 2ID, resolve It 1R]
  expect:
    Pawn2: damage 2
    p1: {resources: 1}

- name: resolving none of the dice is a pass
  passes: 1
  p1: {play: [Kes = 09073], pool: [Kes 2RD]}
  steps:
    - p1: [use Kes, done]
  expect: {round: 2}
