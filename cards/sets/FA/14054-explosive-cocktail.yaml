- name: an indirect die resolves and a die goes
  p1: {pool: [2ID], hand: [It = 14054], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 2, p2: {pool: []}}

- name: without one nothing goes
  p1: {pool: [2MD], hand: [It = 14054], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: 1}, next: p2}

- name: a lone modifier removes nothing
  p1: {hand: [Explosive Cocktail], resources: 1, pool: [+2ID, 2ID1]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Explosive Cocktail
  expect: {p2: {pool: 1}, p1: {pool: 2}, Pawn2: damage 0}

- name: a die that may be resolved as indirect damage will do
  p1: {hand: [Explosive Cocktail], resources: 1, play: [A = character, Vambrace Flame Thrower (on A)], pool: [Vambrace Flame Thrower 2MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Explosive Cocktail
  expect: {p2: {pool: 0}, Pawn2: damage 3}
