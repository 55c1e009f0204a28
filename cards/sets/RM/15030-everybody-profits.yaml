- name: a resource buys three damage
  p1: {hand: [Everybody Profits], resources: 1}
  steps:
    - p1: play Everybody Profits
  expect: {Pawn2: damage 3, p1: {resources: 0}, p2: {resources: 1}}

- name: it needs the resource
  p1: {hand: [Everybody Profits]}
  steps:
    - p1: play Everybody Profits
  expect: {Pawn2: damage 0}

- name: the opponent who is paid takes the damage
  p1: {hand: [Everybody Profits], resources: 1}
  p2: {}
  p3: {}
  steps:
    - p1: [play Everybody Profits, pick p3]
  expect: {p3: {resources: 1}, Pawn3: damage 3, Pawn2: damage 0}
