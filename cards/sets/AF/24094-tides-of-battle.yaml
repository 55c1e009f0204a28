- name: with the battlefield it deals damage
  p1: {hand: [Tides Of Battle], battlefield: Field = battlefield}
  steps:
    - p1: [play Tides Of Battle, pick Pawn2]
  expect: {Pawn2: damage 1, next: p1 extra}

- name: without it, it shields
  p1: {hand: [Tides Of Battle]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play Tides Of Battle, pick Pawn1]
  expect: {Pawn1: shields 1 damage 0}

- name: your own character can be hit, and an action follows
  p1: {battlefield: Beach = 02158, hand: [It = 24094]}
  steps:
    - p1: [play It, pick Pawn1]
  expect: {Pawn1: damage 1, next: p1 extra}
