- name: a resource resolves its modifier alone
  p1: {play: [A = character, Zeb Orrelios' Bo-Rifle (on A)], pool: [Zeb Orrelios' Bo-Rifle +3RD, +1MD], resources: 1}
  steps:
    - p1: [use Zeb Orrelios' Bo-Rifle, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 0, pool: [+1MD]}
