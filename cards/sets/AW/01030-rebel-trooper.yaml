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
