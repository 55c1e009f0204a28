- name: a vehicle takes the dock
  p1: {hand: [V = support vehicle cost 0]}
  p2: {battlefield: Landing Dock}
  steps:
    - p1: [play V, yes]
  expect: {battlefield: p1}

- name: it rerolls
  luck: [A 1MD]
  p1: {battlefield: Landing Dock}
  p2: {pool: [A = 2R]}
  steps:
    - p1: [use Landing Dock]
  expect: {p2: {pool: [A 1MD]}}

- name: a vehicle upgrade takes it too, and the power action stays used
  p1: {battlefield: Landing Dock, pool: [2RD]}
  p2: {hand: [Bike = 05064], resources: 2}
  steps:
    - p1: use Landing Dock
    - p2: [play Bike, "yes"]
    - p1: pass
    - lacks: [use Landing Dock]
    - expect: {battlefield: p2}
