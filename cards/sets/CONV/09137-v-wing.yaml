- name: a villain vehicle pays its cost
  p1: {play: [A = character, It = 09137], pool: [It 3RD1, villain support vehicle 1R]}
  steps:
    - p1: [resolve It 3RD1, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: a hero vehicle protects it
  p1: {play: [A = character, It = 09137], pool: [It 3RD1, hero support vehicle 1R]}
  p2: {hand: [X = 02136], resources: 1}
  turn: p2
  steps:
    - p2: play X
    - lacks: [resolve It 3RD1]
  expect:
    p1: {pool: 2}

- name: alone it can be removed
  p1: {play: [A = character, It = 09137], pool: [It 3RD]}
  p2: {hand: [X = 02136], resources: 1}
  turn: p2
  steps:
    - p2: play X
  expect:
    p1: {pool: []}

- name: an opponent's villain vehicle and your villain character give no discount
  p1: {play: [It = 09137], pool: [It 3RD1, villain character 1R]}
  p2: {pool: [villain support vehicle 1R]}
  steps:
    - lacks: [resolve It 3RD1]
