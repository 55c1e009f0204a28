- name: the opponent resolves a character's damage die, then that character's other dice go blank
  p1: {hand: [Strike Me Down], resources: 1}
  p2:
    play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)]
    pool: [Foe 2RD, Foe 1R, Gun 3RD, character 2MD, character +1MD]
  steps:
    - p1: play Strike Me Down
    - offers: [resolve Foe 2RD, resolve 2MD]
    - p2: [resolve Foe 2RD, pick Pawn1]
  expect:
    Pawn1: damage 2
    p2: {pool: [Foe -, Gun -, 2MD, +1MD]}
    next: p2

- name: nothing turns if no die can be resolved
  p1: {hand: [Strike Me Down], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD1 3RD 1Sh 1R - (elite)], pool: [Foe 2RD1, Foe 1R]}
  steps:
    - p1: play Strike Me Down
  expect:
    p2: {pool: [Foe 2RD1, Foe 1R]}

- name: a die with no blank stays, and a blank turns to the other blank
  p1: {hand: [Strike Me Down], resources: 1}
  p2:
    play: [Foe = character die 1ID 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R 2R (on Foe), Axe = upgrade die 1MD 2MD 3MD 1Sh - - (on Foe)]
    pool: [Foe 1ID, Gun 3RD, Axe -]
  steps:
    - p1: play Strike Me Down
  expect: {Pawn1: damage 1, p2: {pool: [Gun 3RD, Axe -]}}
