- name: Din Djarin can pilot, and nobody else
  p1: {play: [Din Djarin's N-1 Starfighter, Din Djarin = character, Ace = character]}
  steps:
    - p1: [activate Din Djarin, yes]
  expect:
    Din Djarin's N-1 Starfighter: exhausted piloted
    Ace: not Piloting

- name: one special gives two more actions
  p1: {play: [Din Djarin's N-1 Starfighter], pool: [Din Djarin's N-1 Starfighter Sp, 1R, 1Sh]}
  steps:
    - p1: [resolve Din Djarin's N-1 Starfighter Sp, ability Din Djarin's N-1 Starfighter, resolve 1R, resolve 1Sh, pick Pawn1]
  expect:
    Pawn1: shields 1
    next: p2

- name: the other resolves another side
  p1: {play: [Din Djarin's N-1 Starfighter], pool: [Din Djarin's N-1 Starfighter Sp]}
  steps:
    - p1: [resolve Din Djarin's N-1 Starfighter Sp, ability Din Djarin's N-1 Starfighter 2, side 2ID]
  expect:
    Pawn2: damage 2
    p1: {pool: []}
    next: p2
