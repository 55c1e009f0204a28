- name: he takes a damage die's value to remove it
  p1: {play: [Rebel Trooper]}
  p2: {pool: [2MD, +1RD, 1R]}
  steps:
    - p1: activate Rebel Trooper
    - offers: [done, pick 2MD, pick +1RD]
    - p1: pick 2MD
  expect:
    Rebel Trooper: damage 2
    p2: {pool: [+1RD, 1R]}

- name: a lethal indirect modifier is still removed
  p1: {play: [It = 01030 (damage 5), A = character]}
  p2: {pool: [+2ID, 1R]}
  steps:
    - p1: [activate It, pick +2ID]
  expect: {It: defeated, p2: {pool: [1R]}}
