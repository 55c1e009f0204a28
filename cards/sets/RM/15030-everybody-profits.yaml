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
