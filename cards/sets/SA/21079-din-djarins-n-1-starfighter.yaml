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

- name: an opponent's Din Djarin gains nothing
  p1: {play: [Din Djarin's N-1 Starfighter]}
  p2: {play: [Din Djarin = character die 1MD 2RD 2ID 1Sh 1R -, V = support vehicle die 1MD 2RD 2ID 1Sh 1R -]}
  turn: p2
  steps:
    - p2: activate Din Djarin
  expect: {next: p1, V: ready}

- name: the other side is not the special itself or a blank
  p1: {play: [N = 21079], pool: [N Sp]}
  steps:
    - p1: [resolve N Sp, ability N 2]
    - offers: [side 2RD, side 2ID, side 2Sh, side 1R]
