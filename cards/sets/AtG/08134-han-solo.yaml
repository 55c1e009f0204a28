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
