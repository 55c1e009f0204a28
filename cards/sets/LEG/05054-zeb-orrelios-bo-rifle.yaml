- name: a resource resolves its modifier alone
  p1: {play: [A = character, Zeb Orrelios' Bo-Rifle (on A)], pool: [Zeb Orrelios' Bo-Rifle +3RD, +1MD], resources: 1}
  steps:
    - p1: [use Zeb Orrelios' Bo-Rifle, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 0, pool: [+1MD]}

- name: its resource side is no modifier
  p1: {play: [A = character, It = 05054 (on A)], pool: [It 1R], resources: 1}
  steps:
    - p1: use It
  expect: {p1: {resources: 0, pool: [It 1R]}}
