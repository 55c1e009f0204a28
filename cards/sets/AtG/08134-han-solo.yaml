- name: a villain card costs the opponent a resource and a hero card gains one
  p1: {play: [Han Solo], pool: [Han Solo Sp], hand: [Bad = villain event, Good = hero event, Filler]}
  p2: {resources: 2}
  steps:
    - p1: [resolve Han Solo Sp, yes, yes]
  expect: {Pawn2: damage 2, p1: {resources: 1}, p2: {resources: 1, sees: [Bad, Good]}}

- name: with neither he only deals the damage
  p1: {play: [Han Solo], pool: [Han Solo Sp], hand: [Filler]}
  p2: {resources: 2}
  steps:
    - p1: resolve Han Solo Sp
  expect: {Pawn2: damage 2, p2: {resources: 2}}

- name: the opponent who is hit loses the resource, and the second reveal can be declined
  p1: {play: [Han = 08134], pool: [Han Sp], hand: [Bad = villain event, Good = hero event]}
  p2: {resources: 1}
  p3: {resources: 1}
  steps:
    - p1: [resolve Han Sp, pick p3, yes, no]
  expect: {Pawn3: damage 2, p1: {resources: 0}, p2: {resources: 1, sees: [Bad]}, p3: {resources: 0}}

- name: an opponent with no characters left is no way out
  alliances: true
  turn: p2
  p1: {play: [It = 08134], pool: [It Sp], hand: [Bad = villain event]}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)], resources: 1}
  p4: {resources: 1}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: [resolve It Sp, "yes"]
  expect: {Pawn4: damage 2, p3: {resources: 1}, p4: {resources: 0}}
