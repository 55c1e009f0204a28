- name: it deals two to each enemy
  p1: {play: [Umbaran Hover Tank], pool: [Umbaran Hover Tank Sp1], resources: 1}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: resolve Umbaran Hover Tank Sp1
  expect: {A: damage 2, B: damage 2, Pawn1: damage 0}

- name: with a mod it deals three
  p1: {play: [Umbaran Hover Tank, Kit = mod upgrade (on Umbaran Hover Tank)], pool: [Umbaran Hover Tank Sp1], resources: 1}
  steps:
    - p1: resolve Umbaran Hover Tank Sp1
  expect: {Pawn2: damage 3}

- name: an opponent's mod counts too
  p1: {play: [Umbaran Hover Tank], pool: [Umbaran Hover Tank Sp1], resources: 1}
  p2: {play: [12148 (on Umbaran Hover Tank)]}
  steps:
    - p1: resolve Umbaran Hover Tank Sp1
  expect: {Pawn2: damage 3}

- name: an opponent who resolves the special pays for it and hits the tank's side
  turn: p2
  p1: {play: [A = character, B = character, Tank = 08032, Kit = mod upgrade (on Tank)], pool: [Tank Sp1]}
  p2: {play: [C = scoundrel character], hand: [Rob = 09042], resources: 4}
  steps:
    - p2: play Rob
  expect: {A: damage 3, B: damage 3, C: damage 0, p2: {resources: 0}}
